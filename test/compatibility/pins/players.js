// The kinds of play that are recorded. Each takes a number to seed its errors, and the run's settings. It
// returns `choose`, which gives the actions for a snapshot, and `every`, the ticks between two choices.
import fc from 'fast-check';
import { aimer, BOTS } from '../../../bench/bots.js';
import { bots as campaignBots } from '../../../bench/modes/campaign.js';
import { bots as dashBots } from '../../../bench/modes/dash.js';
import { bots as questBots } from '../../../bench/modes/quest.js';
import { bots as rushBots } from '../../../bench/modes/rush.js';
import * as jetpack from '../../games/jetpack-run/bots.js';
import * as bomber from '../../games/sky-bombardier/bots.js';
import { whack } from '../../games/whack-a-mole/bot.js';
import { shoot } from '../../support/aiming.js';

function noise(seed) {
  let state = 7919 * (seed + 1);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const idle = () => ({ every: 60, choose: () => [] });

/** Makes up to two random actions at a time, many of them too soon to have an effect. */
export const masher = (action) => (seed) => {
  const bursts = fc.sample(fc.array(action, { maxLength: 2 }), { seed, numRuns: 1000, unbiased: true });
  return { every: 5 + (seed % 9), choose: () => bursts.pop() ?? [] };
};

/** Four decimals aim as well as sixteen, and take far less room. */
const round = (value) => Math.round(value * 1e4) / 1e4;

const slinger = (bot) => (seed) => {
  const random = noise(seed);
  return {
    every: Math.round(bot.every * 60),
    choose(snapshot) {
      const shot = bot.choose(snapshot, random);
      return shot ? [shoot(round(shot.pullX), round(shot.pullY))] : [];
    },
  };
};

export const slingPlayers = {
  expert: slinger(aimer({ every: 0.3, error: 0, kinds: ['enemy', 'boss', 'power-up'] })),
  sharp: slinger(BOTS.sharp),
  clumsy: slinger(BOTS.clumsy),
  blind: slinger(BOTS.blind),
};

export const questPlayers = { liner: slinger(questBots.sharp), newcomer: slinger(questBots.clumsy) };

const whacker = (every, slips) => (seed) => {
  const random = noise(seed);
  return {
    every,
    choose({ entities }) {
      const [mole] = entities.sort((a, b) => b.hitsLeft - a.hitsLeft || a.id - b.id);
      if (!mole) return [];
      return [whack(random() < slips ? Math.floor(random() * 9) : mole.hole)];
    },
  };
};

export const molePlayers = { sharp: whacker(6, 0), clumsy: whacker(23, 0.25) };

const rusher = (bot) => (seed) => {
  const random = noise(seed);
  return {
    every: Math.round(bot.every * 60),
    choose: (snapshot) => [bot.choose(snapshot, random) ?? []].flat(),
  };
};

export const rushPlayers = { sharp: rusher(rushBots.sharp), clumsy: rusher(rushBots.clumsy) };

export const bomberPlayers = {
  sharp: () => ({ every: 3, choose: bomber.aimer }),
  blind: (seed) => ({ every: 3, choose: bomber.blind(seed) }),
  unarmed: () => ({ every: 3, choose: bomber.aimBombs }),
};

/** It looks ten times a second, as the campaign's bots expect. */
const campaigner = (bot) => (seed) => {
  const random = noise(seed);
  return { every: 6, choose: (snapshot) => [bot.choose(snapshot, random) ?? []].flat() };
};

export const campaignPlayers = {
  sharp: campaigner(campaignBots.sharp),
  clumsy: campaigner(campaignBots.clumsy),
};

/** The jetpack's bots repeat every hold at every look. Only the changes are worth storing. */
function flier(bot, { throws = 0 } = {}) {
  const held = {};
  let looks = 0;
  return {
    every: jetpack.STRIDE,
    choose(snapshot) {
      const actions = bot(snapshot).filter(
        ({ type, control, down }) => type !== 'hold' || held[control] !== down,
      );
      for (const { type, control, down } of actions) if (type === 'hold') held[control] = down;
      return throws && ++looks % throws === 0 ? [...actions, jetpack.THROW] : actions;
    },
  };
}

export const jetpackPlayers = {
  careful: (seed, { runSpeed }) => flier(jetpack.careful({ runSpeed })),
  careless: () => flier(jetpack.careless),
  thrower: () => flier(jetpack.careless, { throws: 8 }),
  walker: () => flier(jetpack.walker),
};

const dasher = (bot) => (seed) => {
  const random = noise(seed);
  let isDown = false;
  return {
    every: Math.round(bot.every * 60),
    choose(snapshot) {
      const action = bot.choose(snapshot, random);
      if (action.down === isDown) return [];
      isDown = action.down;
      return [action];
    },
  };
};

export const dashPlayers = {
  sharp: dasher(dashBots.sharp),
  clumsy: dasher(dashBots.clumsy),
  still: dasher(dashBots.still),
};
