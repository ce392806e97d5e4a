// Shows what is about to come in from the right, which matters most where the field is narrow.
import { clamp, length, type Frame, type ReadonlyState } from '../../../../kit/index.js';
import { boomerangAt } from '../sim/hazards.js';
import { halfWidthOf, isDue, WARNING_INSET } from '../sim/scene.js';
import { BOOMERANG } from '../sim/tuning.js';
import type { DashState, Thing } from '../sim/types.js';
import { SPRITES } from './sprites.js';
import { animationTime } from './things.js';

/** Fire is announced from this many seconds ahead of her, by embers this far apart along the field's edge. */
const EMBERS = { seconds: 2.1, spacing: 22, inset: 11, depth: 150 };
const LANE = { spacing: 30, step: 0.004, wayOut: 0.75 };

function drawEmbers(frame: Frame, { y, dy }: ReadonlyState<Thing<'fire-line'>>, nearness: number): void {
  const x = frame.viewport.right - EMBERS.inset;
  const reach = Math.abs(dy);
  for (let down = -reach; down <= reach; down += EMBERS.spacing) {
    frame.sprites.blit(SPRITES.flame, { x, y: y + down, scale: 0.75, opacity: 0.3 + nearness * 0.6 });
  }
}

/** Dots along the way that it has still to fly, round her and out again. */
function drawLane(frame: Frame, boomerang: ReadonlyState<Thing<'boomerang'>>, heroX: number): void {
  const opacity = clamp((boomerang.beats + BOOMERANG.warning) * 2, 0, 0.9);
  let last = boomerangAt(boomerang, LANE.wayOut + 1);
  // From the far end, so that the dots stay where they are as it takes them.
  for (let beats = LANE.wayOut; beats > boomerang.beats; beats -= LANE.step) {
    const at = boomerangAt(boomerang, beats);
    if (heroX + at.x > frame.viewport.right && beats < 0) return;
    if (length(at.x - last.x, at.y - last.y) < LANE.spacing) continue;
    last = at;
    frame.sprites.blit(SPRITES.laneDot, { x: heroX + at.x, y: at.y, scale: 1.25, opacity });
  }
}

export function drawWarnings(
  frame: Frame,
  { things, player, ending }: ReadonlyState<DashState>,
  heroX: number,
): void {
  if (ending) return;
  const edge = frame.viewport.right - heroX;
  const farthest = player.vx * EMBERS.seconds;
  const aheadOf = (thing: ReadonlyState<Thing>) => thing.x - halfWidthOf(thing) - player.x;
  const fires = [...things].filter(({ kind }) => kind === 'fire-line');
  // Only the next fire is announced, or those behind it would close its gap.
  const last = Math.min(
    farthest,
    ...fires.map((fire) => (aheadOf(fire) < edge ? Infinity : aheadOf(fire) + EMBERS.depth)),
  );
  for (const thing of things) {
    const ahead = aheadOf(thing);
    if (thing.kind === 'boomerang' && thing.beats > -BOOMERANG.warning) drawLane(frame, thing, heroX);
    if (ahead < edge) continue;
    if (thing.kind === 'fire-line' && ahead < last) {
      drawEmbers(frame, thing, (farthest - ahead) / (farthest - edge));
    }
    if (!isDue(thing)) continue;
    const scale = (thing.kind === 'dragon' ? 1.5 : 1.125) + Math.sin(animationTime(frame) * 14) * 0.125;
    frame.sprites.blit(SPRITES.warning, { x: frame.viewport.right - WARNING_INSET, y: thing.y, scale });
  }
}
