import {
  clamp,
  placeOf,
  TICK_RATE,
  type Frame,
  type RunContext,
  type View,
  type ReadonlyState,
} from '../../../kit/index.js';
import { clearanceOf, roofOf } from '../sim/layout.js';
import { FIELD, GROUND_Y, HELICOPTER, ROW_HEIGHT } from '../sim/tuning.js';
import type { BomberTypes, Building, RaidState } from '../sim/types.js';
import { paintBuilding } from './art.js';
import { react } from './reactions.js';
import { spriteOf } from './sprites.js';

const WING_BEATS = { bat: 6, ghost: 3, wasp: 16 };

/** How solid something is, as it fades on leaving the field at either side. */
const opacityAt = (x: number) => clamp(1 - Math.max(-x, x - FIELD.width) / HELICOPTER.overshoot, 0, 1);

function drawBuilding({ sprites, theme }: Frame, { id, x, width, blocks, built }: Building): void {
  const height = blocks * ROW_HEIGHT + 24;
  const sprite = sprites.get(`building ${id} ${blocks}`, width + 10, height, (context) => {
    context.translate(0, height / 2 - 4);
    paintBuilding(context, theme, id, width, blocks, blocks === built);
  });
  sprites.stamp(sprite, x, GROUND_Y + 4 - height / 2);
}

function drawHelicopter(frame: Frame, { helicopter, graceUntil }: ReadonlyState<RaidState>): void {
  const { sprites, time, reducedMotion } = frame;
  const { x, y } = placeOf(helicopter, frame);
  const part = (name: string) => spriteOf(frame, name, 80, 'accent', 40);
  const solidity = opacityAt(x) * (time * TICK_RATE < graceUntil ? 0.6 : 1);
  sprites.pose(part('body'), x, y, 0.06 + helicopter.vy / 900, 1, solidity);
  sprites.pose(part('blur'), x + 3, y - 17, 0.06, 1, solidity);
  // Seen from the side, turning blades only seem to grow and shrink.
  sprites.pose(
    part('blades'),
    x + 3,
    y - 17,
    0.06,
    reducedMotion ? 1 : 0.3 + 0.7 * Math.abs(Math.cos(time * 19)),
    solidity,
  );
  sprites.pose(part('blades'), x - 34, y - 9, reducedMotion ? 1 : time * 23, 0.26, solidity);
}

/** Marks where a bomb would land, and any roof that this pass or the next will meet. */
function drawMarks(frame: Frame, raid: ReadonlyState<RaidState>): void {
  const { sprites, time, reducedMotion, showsHint } = frame;
  const { x, y } = placeOf(raid.helicopter, frame);
  const bob = reducedMotion ? 0 : Math.abs(Math.sin(time * 6)) * 5;
  for (const building of raid.buildings) {
    if (building.blocks >= clearanceOf(raid.pass) && building.blocks)
      sprites.pose(
        spriteOf(frame, 'sight', 28, '#f5455c'),
        building.x,
        roofOf(building.blocks) - bob,
        0,
        1.3,
      );
  }
  if (!raid.bombs) return;
  const below = raid.buildings.find(
    (building) => building.blocks && Math.abs(building.x - x) <= building.width / 2,
  );
  const landing = roofOf(below?.blocks ?? 0);
  const strength = opacityAt(x) * (below ? 1 : 0.4);
  for (let dot = y + 30; dot < landing - 16; dot += 18)
    sprites.pose(spriteOf(frame, 'puff', 28), x, dot, 0, 0.14, strength * 0.6);
  sprites.pose(spriteOf(frame, 'sight', 28, 'accent'), x, landing, 0, 1, strength);
  // Until the first hit, the ghost of a bomb shows what to do.
  const fallen = reducedMotion ? 0.5 : (time * 1.4) % 1;
  if (showsHint && below)
    sprites.pose(
      spriteOf(frame, 'bomb', 28, 'accent'),
      x,
      y + 20 + (landing - y - 40) * fallen ** 2,
      0,
      1.3,
      0.6,
    );
}

export function createView(run: RunContext<BomberTypes>): View<BomberTypes> {
  const { state } = run;
  return {
    show: (cue) => react(cue, run),

    draw(frame) {
      const { sprites, time, reducedMotion } = frame;
      for (const building of state.buildings) drawBuilding(frame, building);
      drawMarks(frame, state);
      for (const shot of state.shots) {
        const { x, y } = placeOf(shot, frame);
        sprites.stamp(spriteOf(frame, shot.kind, shot.kind === 'bomb' ? 28 : 56, 'accent', 28), x, y);
      }
      for (const monster of state.monsters) {
        const { variant } = monster;
        const { x, y } = placeOf(monster, frame);
        const pose = reducedMotion ? 0 : Math.floor(time * WING_BEATS[variant] + monster.id) % 2;
        const sprite = spriteOf(frame, `${variant}-${pose} ${variant}`, 54, variant, 46);
        sprites.pose(sprite, x, y, -monster.vy / 500, 1, opacityAt(x));
      }
      drawHelicopter(frame, state);
    },
  };
}
