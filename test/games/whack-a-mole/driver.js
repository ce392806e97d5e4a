import { sendKeys, sendMouse } from '../../support/commands.js';
import { defineDriver } from '../../support/driver.js';
import { advanceUntil, clock, nextTask, toPage } from '../../support/game.js';
import { whack } from './bot.js';

export const VARIANTS = ['standard', 'fire', 'zombie'];

/** The letter block, in the holes' order. */
export const LETTERS = 'qweasdzxc';

/** The attribute that makes every mole of one kind. */
export const only = (variant) => `${variant}-chance="100%"`;

export const clickAt = (game, point) => sendMouse({ type: 'click', position: toPage(game, point) });

/** Waits for a mole, and has `hit` deal each blow that it takes. They land on the next tick. */
async function strike(game, hit = (mole) => clickAt(game, mole)) {
  advanceUntil(() => game.snapshot().entities.length, 10, 10);
  const [newest] = game.snapshot().entities.sort((a, b) => b.id - a.id);
  for (let left = newest.hitsLeft; left > 0; left--) await hit(newest);
}

async function kill(game, hit) {
  const before = game.score;
  await strike(game, hit);
  advanceUntil(() => game.score > before, 0.1);
  await nextTask();
}

export const mole = defineDriver({
  tag: 'whack-a-mole',
  naturalSize: { width: 760, height: 560 },
  timeLimit: 120,
  key: { name: 's', actions: [whack(4)] },
  heldKey: 'q',
  easy: 'seed="b" show-time-scale="4" time-limit="10"',
  ending: 'time',
  rule: { attribute: 'spawn-interval', property: 'spawnInterval', fallback: 0.7 },
  group: ['standard-chance', 'fire-chance'],
  colors: Object.fromEntries(VARIANTS.map((variant) => [variant, only(variant)])),
  notice: { english: 'Achievement: Mole massacre', german: 'Erfolg: Samthandschuh' },
  path: { hint: [0, 480], banner: [0, 480] },
  figure: 'mole',
  busiest: 'difficulty="hard"',
  crowded: 'seed="a" spawn-interval="0.2"',
  score: (game) => kill(game),
  scoreByKeys: (game) => kill(game, ({ hole }) => sendKeys({ press: LETTERS[hole] })),

  achievement: {
    id: 'soft-touch',
    attributes: 'spawn-interval="0.1" show-time-scale="0.25"',
    async earn() {
      clock.advance(4, 6);
      await nextTask();
    },
  },

  // A zombie stands in the middle hole throughout, so that whacks there never stun the mallet.
  steady: { seed: 'e', 'zombie-chance': '100%', 'show-time-scale': '4' },
  // Just inside a corner of that hole's square, so that a small error reaches another.
  gesture: { from: { x: 314, y: 314 }, to: { x: 80, y: 400 }, actions: [whack(4)] },
  overshoot: { from: { x: 166, y: 166 }, to: { x: 400, y: 760 }, actions: [whack(4)] },
  secondFinger: [whack(2)],
  aimToScore: (game) => strike(game),
});
