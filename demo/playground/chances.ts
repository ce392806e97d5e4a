/** A chance's text in percent. NaN if it is unset, or is one that the game will refuse. */
function percentOf(text: string | null) {
  const amount = parseFloat(text?.replace(',', '.') ?? '');
  const percent = text?.includes('%') || amount > 1 ? amount : amount * 100;
  return percent >= 0 && percent <= 100 ? percent : NaN;
}

const round = (percent: number, digits: number) => Number(percent.toFixed(digits));

/** After one chance has moved, scales the others of its group that are set, so that the group can make 100%. */
export function giveWay(element: Element, moved: string, others: string[]) {
  const read = (name: string) => percentOf(element.getAttribute(name));
  const set = others.filter((name) => !Number.isNaN(read(name)));
  const total = set.reduce((sum, name) => sum + read(name), 0);
  const room = 100 - read(moved);
  // Members that are unset take up any slack by themselves.
  if (Number.isNaN(room) || (set.length < others.length && total <= room)) return;

  let left = room;
  for (const name of set) {
    const share = total > 0 ? read(name) / total : 1 / set.length;
    const percent = name === set.at(-1) ? left : Math.min(left, round(room * share, 0));
    element.setAttribute(name, `${round(percent, 6)}%`);
    left -= percent;
  }
}
