// The page's address holds the game and its settings, as in `#whack-a-mole?difficulty=hard`. They follow the `#`,
// where no server limits their length.

/** Safari throws if a page changes its address more than 100 times in 30 s, as a slider would. */
const PAUSE = 350;

let wanted: string | undefined;
let written = location.hash;
let timer: number | undefined;

export function hashOf(tag: string, settings: URLSearchParams): string {
  const query = settings.toString();
  return query ? `#${tag}?${query}` : `#${tag}`;
}

/** Reads the address, and drops any change that was still to be written. */
export function readAddress() {
  wanted = undefined;
  written = location.hash;
  const [tag = '', ...query] = written.slice(1).split('?');
  return { tag, settings: new URLSearchParams(query.join('?')) };
}

/** Writes any waiting change now, unless the visitor has just gone to another address. */
export function flushAddress() {
  if (wanted === undefined || wanted === written || location.hash !== written) return;
  history.replaceState(null, '', wanted);
  written = location.hash;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    timer = undefined;
    flushAddress();
  }, PAUSE);
}

/** Changes the address without adding a step for Back. */
export function writeAddress(hash: string) {
  wanted = hash;
  if (timer === undefined) flushAddress();
  try {
    sessionStorage.setItem(`playground:${hash.split('?')[0]}`, hash);
  } catch {
    // Then only Back returns to another game's settings.
  }
}

/** Goes to a game as it was last left in this tab. */
export function goTo(tag: string) {
  flushAddress();
  try {
    location.hash = sessionStorage.getItem(`playground:#${tag}`) ?? tag;
  } catch {
    location.hash = tag;
  }
}
