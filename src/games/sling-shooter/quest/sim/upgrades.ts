// The choice of an upgrade after each wave.
import { pickWeighted, range } from '../../../../kit/rules.js';
import type { Arena } from './arena.js';
import { CHOICE, MOST_LEVELS } from './tuning.js';
import type { Levels, Offer, UpgradeVariant } from './types.js';

export const UPGRADES = Object.keys(MOST_LEVELS) as UpgradeVariant[];

/** The first choice is among those that are the plainest to see at work. */
const OPENERS: UpgradeVariant[] = ['pierce', 'split', 'blast', 'ricochet', 'lightning', 'giant'];

function weightOf({ levels, wave, health, settings }: Arena, variant: UpgradeVariant): number {
  if (levels[variant] >= MOST_LEVELS[variant]) return 0;
  if (wave === 0) return OPENERS.includes(variant) ? 1 : 0;
  if (variant === 'heart') return health < settings.lives ? 6 : 0;
  if (variant === 'shield' && !settings.lives) return 0;
  // What the player has comes up more often, so that stacks can be built.
  return levels[variant] ? 2 : 1;
}

export function offerUpgrades(arena: Arena): void {
  const { walls, layout } = arena;
  const random = arena.referee.random(`upgrades ${arena.wave}`);
  const weights = Object.fromEntries(
    UPGRADES.map((variant) => [variant, weightOf(arena, variant)]),
  ) as Levels;
  const gap = Math.min(CHOICE.widestGap, (walls.right - walls.left) / 3);
  for (const index of range(3)) {
    const variant = pickWeighted(random, weights);
    weights[variant] = 0;
    const at = { x: layout.sling.x + (index - 1) * gap, y: -CHOICE.radius * (index === 1 ? 1 : 3) };
    arena.add({ ...arena.ball(at, CHOICE.radius), kind: 'upgrade', variant });
  }
}

export function steerOffers(arena: Arena): void {
  for (const offer of arena.offers) {
    offer.age++;
    arena.follow(offer, { x: offer.x, y: CHOICE.level });
  }
}

export function takeOffer(arena: Arena, offer: Offer): void {
  const { variant } = offer;
  for (const each of arena.offers) arena.remove(each);
  arena.upgrades.push(variant);
  arena.record('bestStack', ++arena.levels[variant]);
  if (variant === 'heart') arena.health = arena.settings.lives;
  if (variant === 'shield') arena.shields++;
  arena.referee.cue({ type: 'taken', offer });
  arena.enter('chosen');
}
