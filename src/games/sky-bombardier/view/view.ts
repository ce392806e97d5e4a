import {
  clamp,
  interpolate,
  TICK_RATE,
  type Frame,
  type ReadonlyState,
  type RunContext,
  type View,
} from '../../../kit/index.js';
import { isInTheWay, roofOf } from '../sim/layout.js';
import { FIELD, GROUND_Y, HELICOPTER } from '../sim/tuning.js';
import type { BomberTypes, Building, Monster, RaidState } from '../sim/types.js';
import { react } from './reactions.js';
import { BUILDING_MARGIN, buildingSprite, SPRITES } from './sprites.js';

/** How many times a second each monster's picture changes. */
const WING_BEATS = { bat: 6, ghost: 3, wasp: 16 };
/** Each tilts by a radian at this vertical speed. */
const TILT_SPEEDS = { helicopter: 900, monster: 500 };
/** The helicopter flies nose down, by this many radians. */
const PITCH = 0.06;
/** From the middle of the helicopter. They turn at `speed` radians a second. */
const MAIN_ROTOR = { x: 3, y: -17, speed: 19 };
const TAIL_ROTOR = { x: -34, y: -9, speed: 23 };
const GRACE_OPACITY = 0.6;
/** From a roof to the middle of its warning. */
const WARNING_LIFT = 22;
const DOT_SPACING = 18;
const HINT_DROPS_PER_SECOND = 1.4;

/** Things fade as they leave the field at either side. */
const opacityAt = (x: number) => clamp(1 - Math.max(-x, x - FIELD.width) / HELICOPTER.overshoot, 0, 1);

function drawBuilding({ sprites }: Frame, building: ReadonlyState<Building>): void {
  const sprite = sprites.keyed(`building ${building.id} ${building.blocks}`, () =>
    buildingSprite({ ...building }),
  );
  sprites.blit(sprite, { x: building.x, y: GROUND_Y + BUILDING_MARGIN.bottom - sprite.height / 2 });
}

function drawMonster(frame: Frame, monster: ReadonlyState<Monster>): void {
  const { sprites, time, reducedMotion } = frame;
  const { id, variant, vy } = monster;
  const { x, y } = interpolate(monster, frame);
  const beat = reducedMotion ? 0 : Math.floor(time * WING_BEATS[variant] + id) % 2;
  sprites.draw(SPRITES.monsters[variant][beat]!, {
    x,
    y,
    angle: -vy / TILT_SPEEDS.monster,
    opacity: opacityAt(x),
  });
}

function drawHelicopter(frame: Frame, { helicopter, graceUntil }: ReadonlyState<RaidState>): void {
  const { sprites, time, reducedMotion } = frame;
  const { x, y } = interpolate(helicopter, frame);
  const opacity = opacityAt(x) * (time * TICK_RATE < graceUntil ? GRACE_OPACITY : 1);
  sprites.draw(SPRITES.helicopter, { x, y, angle: PITCH + helicopter.vy / TILT_SPEEDS.helicopter, opacity });

  const rotor = { x: x + MAIN_ROTOR.x, y: y + MAIN_ROTOR.y, angle: PITCH, opacity };
  // Seen from the side, turning blades only seem to grow and shrink.
  const span = reducedMotion ? 1 : 0.3 + 0.7 * Math.abs(Math.cos(time * MAIN_ROTOR.speed));
  sprites.draw(SPRITES.rotorBlur, rotor);
  sprites.draw(SPRITES.blades, { ...rotor, scale: span });

  const angle = reducedMotion ? 1 : time * TAIL_ROTOR.speed;
  sprites.draw(SPRITES.blades, { x: x + TAIL_ROTOR.x, y: y + TAIL_ROTOR.y, angle, scale: 0.26, opacity });
}

/** Marks any roof that this pass or the next will meet. */
function drawWarnings({ sprites, time, reducedMotion }: Frame, raid: ReadonlyState<RaidState>): void {
  const bob = reducedMotion ? 0 : Math.abs(Math.sin(time * 6)) * 5;
  for (const building of raid.buildings) {
    if (!isInTheWay(building, raid.pass)) continue;
    sprites.draw(SPRITES.warning, { x: building.x, y: roofOf(building.blocks) - WARNING_LIFT - bob });
  }
}

/** Marks where a bomb would land. */
function drawSight(frame: Frame, { helicopter, buildings }: ReadonlyState<RaidState>): void {
  const { sprites, time, reducedMotion, showsHint } = frame;
  const { x, y } = interpolate(helicopter, frame);
  const below = buildings.find(
    (building) => building.blocks > 0 && Math.abs(building.x - x) <= building.width / 2,
  );
  const landingY = roofOf(below?.blocks ?? 0);
  const opacity = opacityAt(x) * (below ? 1 : 0.4);
  for (let dotY = y + 30; dotY < landingY - 16; dotY += DOT_SPACING) {
    sprites.draw(SPRITES.dot, { x, y: dotY, opacity: opacity * 0.6 });
  }
  sprites.draw(SPRITES.sight, { x, y: landingY, opacity });

  // Until the first hit, the ghost of a bomb shows what to do.
  if (showsHint && below) {
    const progress = reducedMotion ? 0.5 : (time * HINT_DROPS_PER_SECOND) % 1;
    const bombY = y + 20 + (landingY - y - 40) * progress ** 2;
    sprites.draw(SPRITES.bomb, { x, y: bombY, scale: 1.3, opacity: 0.6 });
  }
}

export function createView(run: RunContext<BomberTypes>): View<BomberTypes> {
  const { state } = run;
  return {
    show: (cue) => react(cue, run),

    draw(frame) {
      for (const building of state.buildings) drawBuilding(frame, building);
      drawWarnings(frame, state);
      if (state.bombs > 0) drawSight(frame, state);
      for (const shot of state.shots) frame.sprites.blit(SPRITES[shot.kind], interpolate(shot, frame));
      for (const monster of state.monsters) drawMonster(frame, monster);
      drawHelicopter(frame, state);
    },
  };
}
