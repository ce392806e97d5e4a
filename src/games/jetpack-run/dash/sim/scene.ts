// A plain copy of what the field shows, for a snapshot.
import { TICK_RATE, type ReadonlyState } from '../../../../kit/rules.js';
import { emptyScene } from '../../sim/layout.js';
import type { JetpackEntity, JetpackScene } from '../../sim/types.js';
import type { Dash } from './dash.js';
import { BOOMERANG, COINS, DRAGON, GIFT, HEN, RING } from './tuning.js';
import type { Thing } from './types.js';

/** How far in from the field's right edge a warning stands. */
export const WARNING_INSET = 36;
const DRAGON_WARNING = 2;

/** How far she stands from the field's left edge. A narrow field keeps nearly all its width for what is ahead. */
export const standIn = (fieldWidth: number): number => 84 + (fieldWidth - 480) * 0.22;

/** Whether that is about to fly in. */
export function isDue(thing: ReadonlyState<Thing>): thing is Thing<'boomerang' | 'dragon'> {
  if (thing.kind === 'boomerang') return thing.beats < 0 && thing.beats >= -BOOMERANG.warning;
  return thing.kind === 'dragon' && thing.beats < 0 && thing.beats >= -DRAGON_WARNING;
}

/** How far a thing reaches to the left and right of its middle. */
export function halfWidthOf(thing: ReadonlyState<Thing>): number {
  if (thing.kind === 'fire-line') return Math.abs(thing.dx) + 20;
  return { coin: 16, gift: 44, boomerang: 28, 'ice-ball': 20, dragon: 160, ring: 250, nest: 130 }[thing.kind];
}

function describeThing(thing: Thing): JetpackEntity {
  const { id, x, y, vx, vy } = thing;
  const entity = { id, x, y, vx, vy };
  switch (thing.kind) {
    case 'coin':
      return { ...entity, kind: 'coin', radius: COINS.radius, value: thing.value };
    case 'fire-line':
      return { ...entity, kind: 'fire-line', dx: thing.dx, dy: thing.dy, lit: true };
    case 'gift':
      if (thing.gift === 'heart') {
        return { ...entity, kind: 'power-up', radius: GIFT.radius, variant: 'health' };
      }
      if (thing.gift === 'magnet') return { ...entity, kind: 'magnet', radius: GIFT.radius, grip: 0 };
      return { ...entity, kind: 'mount', radius: GIFT.radius };
    case 'boomerang':
      return { ...entity, kind: 'boomerang', radius: BOOMERANG.radius };
    case 'dragon':
      return { ...entity, kind: 'dragon', radius: DRAGON.radius };
    case 'ice-ball':
      return { ...entity, kind: 'ice-ball', radius: DRAGON.iceRadius };
    case 'ring':
      return { ...entity, kind: 'ring', radius: RING.radius };
    case 'nest':
      return { ...entity, kind: 'nest' };
  }
}

export function describeDash(dash: Dash): JetpackScene {
  const { settings, player, health, land, multiplier, isMounted } = dash;
  const cameraX = player.x - standIn(settings.fieldWidth);
  const right = cameraX + settings.fieldWidth;
  const state = dash.isCarried ? 'riding' : 'free';
  const entities: JetpackEntity[] = [
    { ...player, kind: 'player', radius: HEN.radius, facing: 1, shield: 0, state },
  ];
  for (const thing of dash.things) {
    const reach = halfWidthOf(thing);
    if (thing.x - reach < right) {
      if (thing.x + reach > cameraX) entities.push(describeThing(thing));
    } else if (isDue(thing)) {
      const { id, y, kind } = thing;
      entities.push({ id, kind: 'warning', x: right - WARNING_INSET, y, vx: player.vx, vy: 0, of: kind });
    }
  }
  const magnet = Math.max(0, dash.magnetUntil - dash.tick) / TICK_RATE;
  return {
    ...emptyScene(settings),
    health,
    entities,
    cameraX,
    distance: player.x,
    dash: { land: land + 1, multiplier, mounted: isMounted, magnet },
  };
}
