// How she moves: by the jet, on the bee, and in the two endings.
import { clamp, mix, TICK_RATE, tickAt } from '../../../../kit/rules.js';
import { moveTo, type Dash } from './dash.js';
import { BEE, CEILING_Y, COASTING, ENDINGS, FLOOR_Y, HEN, paceAt } from './tuning.js';

const HIGHEST = CEILING_Y + HEN.legs;
export const LOWEST = FLOOR_Y - HEN.legs;

/** In units a second. */
const CRASH = { toss: 380, gravity: 2300, bounce: 0.42, leastBounce: 150 };
/** A fall that is faster than this, in units a second, raises dust. */
const HARD_LANDING = 200;
/** Where she sits in the nest, and the share of the way there that each tick goes. */
export const ROOST = { x: -32, y: LOWEST - 26, ease: 0.06 };

/** How far she coasts from that speed. */
export const coastFrom = (speed: number): number => (speed / TICK_RATE) * (COASTING / (1 - COASTING));

/** The jet follows the control, but no faster than a thumb could work it. The briefest tap still fires it. */
export function createThrottle(dash: Dash) {
  let switchedAt = -HEN.leastTicks;
  let wasPressed = false;
  return {
    hold(down: boolean): boolean {
      if (dash.held.thrust === down || dash.ending) return false;
      dash.held.thrust = down;
      wasPressed ||= down && !dash.thrusts;
      return true;
    },

    step(): void {
      const wanted = (dash.held.thrust || wasPressed) && !dash.ending;
      if (wanted === dash.thrusts || dash.tick < switchedAt + HEN.leastTicks) return;
      dash.thrusts = wanted;
      switchedAt = dash.tick;
      wasPressed = false;
    },
  };
}

/** Her next vertical speed, by the beat. */
function steer({ player, thrusts, isMounted }: Dash, tempo: number): number {
  const speed = player.vy / tempo;
  if (isMounted) return mix(speed, thrusts ? -BEE.speed : BEE.speed, BEE.agility);
  if (thrusts && player.y === LOWEST) return -HEN.hop;
  const push = thrusts ? -HEN.lift : HEN.gravity;
  const change = (push * (push * speed < 0 ? HEN.braking : 1) * tempo) / TICK_RATE;
  return clamp(speed + change, -HEN.fastestRise, HEN.fastestFall);
}

export function fly(dash: Dash): void {
  const { player, settings } = dash;
  const { speed, tempo } = paceAt(player.x, settings.difficulty);
  player.vx = speed;
  player.x += speed / TICK_RATE;
  if (dash.isCarried) return;
  player.vy = steer(dash, tempo) * tempo;
  const wasAloft = player.y < LOWEST;
  player.y = clamp(player.y + player.vy / TICK_RATE, HIGHEST, LOWEST);
  if (player.y === LOWEST && wasAloft && player.vy > HARD_LANDING) dash.cue('landed');
  if (player.y === LOWEST || player.y === HIGHEST) player.vy = 0;
}

function tumble(dash: Dash, ticks: number): void {
  const { player } = dash;
  player.x += player.vx / TICK_RATE;
  player.vy = ticks === 1 ? -CRASH.toss : player.vy + CRASH.gravity / TICK_RATE;
  player.y = clamp(player.y + player.vy / TICK_RATE, HIGHEST, LOWEST);
  if (player.y < LOWEST) return;
  player.vy = player.vy > CRASH.leastBounce ? -player.vy * CRASH.bounce : 0;
  if (player.vy) dash.cue('landed');
}

/** She coasts to a stop, head over heels or into her nest, and then the run is over. */
export function playEnding(dash: Dash, { type, since }: NonNullable<Dash['ending']>): void {
  const { player } = dash;
  const ticks = dash.tick - since;
  player.vx *= COASTING;
  if (type === 'crash') tumble(dash, ticks);
  else moveTo(player, player.x + player.vx / TICK_RATE, mix(player.y, ROOST.y, ROOST.ease));
  if (ticks >= tickAt(ENDINGS[type])) dash.referee.end(type === 'crash' ? 'health' : 'victory');
}
