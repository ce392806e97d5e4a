// Finds what is wrong with a screen's layout, by geometry alone.
import { descendants, isShown, nameOf, part } from './game.js';

/** In CSS pixels. Boxes are rounded differently in each browser. */
const SLACK = 1;

/** What must lie whole inside the game, and over no other of its kind. */
const PIECES = `button, .best, .legend p, .goals, .pill.hint, .banner, [part~='readout'], [part~='title'], [slot],
  .panel h2, .final, [part~='final-best'], dl div, .result li, .note, .verdict, .viewer p`;

const boxOf = (element) => element.getBoundingClientRect();

export const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

const holds = (outer, inner, slack = SLACK) =>
  inner.left >= outer.left - slack &&
  inner.right <= outer.right + slack &&
  inner.top >= outer.top - slack &&
  inner.bottom <= outer.bottom + slack;

const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;

/** The boxes that cut an element off, up to the game's own. */
function clipsOf(element, game) {
  if (element === game) return [boxOf(game)];
  const parent = parentOf(element);
  const clips = getComputedStyle(parent).overflowX === 'visible' ? [] : [boxOf(parent)];
  return [...clips, ...clipsOf(parent, game)];
}

/** Whether any of it shows. What a small box drops is wholly out of sight. */
export function isInSight(element, game) {
  if (!element || !isShown(element)) return false;
  const { visibility, opacity } = getComputedStyle(element);
  const box = boxOf(element);
  return (
    visibility === 'visible' && opacity !== '0' && clipsOf(element, game).every((clip) => overlap(clip, box))
  );
}

/** The words in a piece that are split across lines, or stick out of it. */
function* badWords(piece, game) {
  const range = document.createRange();
  const walker = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const holder = text.parentElement;
    if (!isInSight(holder, game)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[^\s-]+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > SLACK);
      const { left, right } = boxOf(piece);
      // A title is tilted, so the empty corners of a tall font's line reach past its sides.
      const slack = Math.max(SLACK, (lines[0]?.height ?? 0) / 70);
      if (lines.some(({ top }) => top > lines[0].top + lines[0].height / 2)) yield `"${word}" is broken`;
      else if (lines.some((line) => line.left < left - slack || line.right > right + slack))
        yield `"${word}" sticks out`;
    }
  }
}

/** The pieces that the player sees. A panel's veil lies over all else. */
function piecesOf(game) {
  const panel = part(game, 'panel');
  const candidates = panel ? [...descendants(panel), ...game.querySelectorAll('[slot]')] : descendants(game);
  return candidates.filter((element) => element.matches(PIECES) && isShown(element));
}

/** A sentence for each fault on the screen that a game now shows. */
export function layoutFaults(game) {
  const faults = [];
  const all = piecesOf(game);
  const pieces = all.filter((piece) => isInSight(piece, game));
  const name = (piece) => `"${nameOf(piece) || piece.localName}"`;
  for (const piece of all) {
    const mustShow = piece.matches('button, [slot]');
    if (mustShow && !pieces.includes(piece)) faults.push(`${name(piece)} is out of sight`);
  }
  pieces.forEach((piece, index) => {
    const box = boxOf(piece);
    // A tilted piece's letters do not reach the corners of its box.
    const slack = getComputedStyle(piece).rotate === 'none' ? SLACK : SLACK + box.width / 40;
    if (!clipsOf(piece, game).every((clip) => holds(clip, box, slack)))
      faults.push(`${name(piece)} is cut off`);
    if (piece.localName === 'button' && Math.min(box.width, box.height) < 43.9)
      faults.push(`${name(piece)} is under 44 px`);
    faults.push(...badWords(piece, game));
    for (const other of pieces.slice(0, index)) {
      if (overlap(uprightBoxOf(piece), uprightBoxOf(other)))
        faults.push(`${name(piece)} meets ${name(other)}`);
    }
  });
  const panel = part(game, 'panel');
  if (panel && !holds(boxOf(game), boxOf(panel))) faults.push('the panel is cut off');
  return faults;
}

/** The box that an element would have if it were not tilted. */
function uprightBoxOf(element) {
  const { x, y, width, height } = boxOf(element);
  const { offsetWidth = width, offsetHeight = height } = element;
  return new DOMRect(
    x + (width - offsetWidth) / 2,
    y + (height - offsetHeight) / 2,
    offsetWidth,
    offsetHeight,
  );
}
