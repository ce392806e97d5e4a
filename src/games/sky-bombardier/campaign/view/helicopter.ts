// Draws the helicopter, with its ladder and its sight.
import { clamp, range, type Frame, type Point } from '../../../../kit/index.js';
import { buildingAt, endangersPeople, isOnTarget, roofY } from '../sim/survey.js';
import { HELICOPTER, PEOPLE } from '../sim/tuning.js';
import { beatOf, placeOf, since, sway, turned, type State } from './placing.js';
import { SPRITES } from './sprites.js';

const SCALE = 1.375;
/** From the middle of its drawing. */
const MAIN_ROTOR = { x: 5, y: -21 };
const TAIL_ROTOR = { x: -34, y: -8, scale: 0.375 };
/** It leans this many radians into its flight, at this speed. */
const LEAN = { most: 0.15, speed: 120 };
const CLIMB_SECONDS = 1.1;
const DOT_SPACING = 19;

function faceOf(frame: Frame, { stage, hurtAt, rescuedAt, multiplier }: State) {
  if (stage === 'down' || since(frame, hurtAt) < 0.6) return 'hurt';
  const isGlad = stage === 'cleared' || stage === 'won' || multiplier > 3 || since(frame, rescuedAt) < 1.5;
  return isGlad ? 'glad' : 'calm';
}

/** It is let down once there are people within its reach, and they climb it. */
function drawLadder(frame: Frame, { buildings, row, rescuedAt, direction }: State, { x, y }: Point): void {
  const { sprites, reducedMotion } = frame;
  const climbed = since(frame, rescuedAt) / CLIMB_SECONDS;
  const isWanted = buildings.some(
    ({ roof, storeys }) => roof === 'people' && row - storeys <= HELICOPTER.ladder,
  );
  if (!isWanted && climbed >= 1) return;
  const angle = direction * 0.15 + sway(frame, 4) * 0.06;
  sprites.draw(SPRITES.ladder, { ...turned({ x, y }, angle, 0, 50), angle });
  if (climbed >= 1) return;
  for (const index of range(PEOPLE.count)) {
    const depth = (58 + index * 26) * (1 - (reducedMotion ? 0 : climbed ** 2));
    sprites.blit(SPRITES.people[index]![beatOf(frame, 8)]!, turned({ x, y }, angle, index * 12 - 6, depth));
  }
}

/** Shows where a bomb would land, and whether that would be a direct hit or would reach people. */
export function drawSight(frame: Frame, state: State): void {
  const { sprites, showsHint, reducedMotion, time } = frame;
  const { helicopter, buildings, stage, rack } = state;
  if (stage !== 'raid' || !rack) return;
  const { x, y } = placeOf(frame, state, helicopter);
  const below = buildingAt(buildings, helicopter.x);
  const isForbidden = below && endangersPeople(buildings, below);
  const isDirect = below && !isForbidden && isOnTarget(below, helicopter.x);
  const { mark, dot } = SPRITES.sights[isForbidden ? 'forbidden' : isDirect ? 'direct' : 'plain'];
  const landing = roofY(below?.storeys ?? 0);
  const opacity = below ? 1 : 0.45;
  for (let dotY = y + 42; dotY < landing - 18; dotY += DOT_SPACING) {
    sprites.blit(dot, { x, y: dotY, opacity });
  }
  sprites.blit(mark, { x, y: landing - 2, scale: isDirect ? 1.25 : 1, opacity });

  // Until the first direct hit, the ghost of a bomb shows what to do.
  if (!showsHint || !isDirect) return;
  const progress = reducedMotion ? 0.5 : (time * 3) % 1;
  sprites.blit(SPRITES.bomb, { x, y: y + 30 + (landing - y - 50) * progress, scale: 1.5, opacity: 0.6 });
}

export function drawHelicopter(frame: Frame, state: State): void {
  const { sprites, reducedMotion } = frame;
  const { helicopter, direction, stage, stageAt } = state;
  const { vx, vy } = helicopter;
  const isDown = stage === 'down';
  const facing = stage === 'raid' || isDown ? direction : 1;
  const { x, y } = placeOf(frame, state, helicopter);
  const at = { x, y: y + (isDown ? 0 : sway(frame, 5) * 2) };
  const spin = reducedMotion || !(vx || vy) ? 0.45 : since(frame, stageAt) * 8;
  const angle = isDown ? facing * spin : clamp(vx / LEAN.speed, -1, 1) * LEAN.most;
  const partAt = (part: Point) => turned(at, angle, part.x * facing * SCALE, part.y * SCALE);
  const body = SPRITES.helicopter[faceOf(frame, state)][facing === 1 ? 0 : 1];

  // A spin has too many angles to keep a bitmap for each.
  if (isDown) {
    sprites.draw(body, { ...at, angle, scale: SCALE });
    return;
  }
  drawLadder(frame, state, at);
  sprites.blit(body, { ...at, angle, scale: SCALE });
  sprites.blit(SPRITES.rotors[beatOf(frame, 30, 4)]!, { ...partAt(MAIN_ROTOR), angle, scale: SCALE });
  const tailAngle = ((beatOf(frame, 30, 4) + 0.5) * Math.PI) / 4;
  sprites.blit(SPRITES.rotors[0]!, { ...partAt(TAIL_ROTOR), angle: tailAngle, scale: TAIL_ROTOR.scale });
}
