import { clamp, mix, TICK_RATE, tickAt, type ReadonlyState } from '../../../kit/rules.js';
import type { Cave } from './cave.js';
import { throwBalloon } from './fire.js';
import { BALLOON, CEILING_Y, FLOOR_Y, PLAYER } from './tuning.js';
import type { CaveState, Control, JetpackAction } from './types.js';

const HIGHEST = CEILING_Y + PLAYER.radius;
const LOWEST = FLOOR_Y - PLAYER.radius;

export const isOnFloor = ({ player }: ReadonlyState<CaveState>): boolean => player.y > LOWEST - 0.01;

function hold(cave: Cave, control: Control, down: boolean): boolean {
  const { held, player } = cave;
  if (held[control] === down) return false;
  held[control] = down;
  if (!down || control !== 'thrust' || cave.carrier) return true;
  if (isOnFloor(cave)) cave.cue('jumped', player);
  player.vy = isOnFloor(cave) ? -PLAYER.jump : Math.min(player.vy, PLAYER.fastestFall / 2) - PLAYER.puff;
  return true;
}

function dive(cave: Cave): boolean {
  const { carrier, player } = cave;
  // A magnet lets go on the next tick, and more dives may come before that.
  if (carrier?.kind === 'magnet' && carrier.grip > 0) {
    carrier.grip--;
    cave.cue(carrier.grip > 0 ? 'tugged' : 'freed', carrier);
    return true;
  }
  if (carrier || isOnFloor(cave) || player.vy >= PLAYER.dive) return false;
  player.vy = PLAYER.dive;
  cave.cue('dived', player);
  return true;
}

/** Returns a function that carries out an action, and says whether it had any effect. */
export function actionsFor(cave: Cave): (action: JetpackAction) => boolean {
  let loadedAt = 0;
  return (action) => {
    if (action.type === 'hold') return hold(cave, action.control, action.down);
    if (action.type === 'dive') return dive(cave);
    if (cave.referee.tick < loadedAt) return false;
    loadedAt = cave.referee.tick + tickAt(BALLOON.reload);
    throwBalloon(cave);
    return true;
  };
}

function steer({ player, held, settings }: Cave): void {
  const direction = Number(held.right) - Number(held.left);
  if (direction) player.facing = direction as 1 | -1;
  player.vx = mix(player.vx, direction * settings.runSpeed, PLAYER.agility);
  if (!direction && Math.abs(player.vx) < 2) player.vx = 0;
  // Thrust brakes a fall harder than it climbs, so that the jetpack answers at once.
  const lift = -PLAYER.lift * (player.vy > 0 ? 2.2 : 1);
  const fastest = Math.max(PLAYER.fastestFall, player.vy);
  player.vy = clamp(
    player.vy + (held.thrust ? lift : PLAYER.gravity) / TICK_RATE,
    -PLAYER.fastestRise,
    fastest,
  );
}

/** Moves the player, by the controls or by what carries them, and the view after them. */
export function movePlayer(cave: Cave): void {
  const { player, cameraX } = cave;
  const { x, y } = player;
  if (!cave.carrier) steer(cave);
  player.x = Math.max(cameraX + PLAYER.radius, x + player.vx / TICK_RATE);
  player.y = clamp(y + player.vy / TICK_RATE, HIGHEST, LOWEST);
  if (player.x === cameraX + PLAYER.radius) player.vx = 0;
  if (player.y === HIGHEST || player.y === LOWEST) player.vy = 0;
  if (player.shield > 0) player.shield = (tickAt(player.shield) - 1) / TICK_RATE;
  cave.cameraX = Math.max(cameraX, player.x - PLAYER.lead);
  cave.scrolled = cave.cameraX - cameraX;
  cave.distance = Math.max(cave.distance, player.x - PLAYER.startX);
}
