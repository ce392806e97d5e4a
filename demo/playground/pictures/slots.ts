// A slot is the place for one picture: an `image-*` attribute. This sorts them into families, and finds a file's slot.

export interface Slot {
  attribute: string;
  /** The attribute without `image-`. */
  name: string;
  summary: string;
  width: number;
  height: number;
  /** Whether it may be `none`. */
  isDecoration: boolean;
}

/** The few that make a game a brand's own. Each game has one of the last three. */
const FIRST = ['backdrop', 'logo', 'hero', 'enemy', 'mole'];

/** The slot itself and then each more general one, in the order in which the game looks for a picture. */
export const lineOf = (slot: Slot, slots: Slot[]) =>
  slots
    .filter(({ name }) => `${slot.name}-`.startsWith(`${name}-`))
    .sort((a, b) => b.name.length - a.name.length);

/** The slots that matter most, those of each family by its general name, and those with no family. */
export function sortSlots(slots: Slot[]) {
  const first = FIRST.flatMap((wanted) => slots.filter(({ name }) => name === wanted));
  const families = new Map<string, Slot[]>();
  const others: Slot[] = [];
  const familyOf = (slot: Slot) => lineOf(slot, slots).at(-1)!.name;
  for (const slot of slots.filter((one) => !first.includes(one))) {
    const family = familyOf(slot);
    const isAlone = slots.every((other) => other === slot || familyOf(other) !== family);
    if (isAlone) others.push(slot);
    else families.set(family, [...(families.get(family) ?? []), slot]);
  }
  return { first, families, others };
}

const squeeze = (name: string) => name.replace(/[\s_.\p{Pd}]/gu, '');

/** The slot that a file is named after, however it spells the name. */
export function slotNamedBy(fileName: string, slots: Slot[]): Slot | undefined {
  const stem = fileName
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    // Windows hides the extension, so people type a second one.
    .replace(/(\.(png|jpe?g|gif|webp|svg))?\.[a-z\d]+$/, '')
    // What a design tool adds to an export, and a browser to a second download.
    .replace(/(@\dx)?\s*(\(\d+\))?$/, '');
  const spellings = [stem, fileName.toLowerCase()].map(squeeze);
  return slots.find(({ name, attribute }) =>
    [name, attribute].some((one) => spellings.includes(squeeze(one))),
  );
}
