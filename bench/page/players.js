// Bots that play an element through its own input handlers. Each returns what to do before every frame.
import { careless } from '../../test/games/jetpack-run/bots.js';
import { aimer } from '../../test/games/sky-bombardier/bots.js';
import { BOTS, noise } from '../bots.js';
import { bots as campaign } from '../modes/campaign.js';
import { bots as dash } from '../modes/dash.js';
import { bots as quest } from '../modes/quest.js';
import { bots as rush } from '../modes/rush.js';

const surfaceOf = (game) => game.shadowRoot.querySelector('.surface');

const sendKey = (game, type, code) => surfaceOf(game).dispatchEvent(new KeyboardEvent(type, { code }));

function pressKey(game, code) {
  for (const type of ['keydown', 'keyup']) sendKey(game, type, code);
}

/** Lets a bot look at the game once in that many ticks. */
function every(period, look) {
  let waited = 0;
  return (ticks) => {
    if ((waited += ticks) < period) return;
    waited = 0;
    look();
  };
}

/** Lets a bot of the headless entry play, and has `perform` turn each of its actions into input. */
function follow(game, bot, perform) {
  const random = noise('page');
  let wait = 0;
  return (ticks) => {
    if ((wait -= ticks) > 0) return;
    const action = bot.choose(game.snapshot(), random);
    wait = action ? bot.every * 60 : 6;
    if (action) perform(action);
  };
}

/** Between shots it keeps dragging, so that the guide is traced anew in every frame. */
function slinger(game, bot) {
  const { left, top, width } = game.shadowRoot.querySelector('.field').getBoundingClientRect();
  const { field, sling } = game.snapshot();
  const scale = width / field.width;
  const point = (type, pullX, pullY) => {
    const clientX = left + (sling.x + pullX * sling.maxPull) * scale;
    const clientY = top + (sling.y + pullY * sling.maxPull) * scale;
    surfaceOf(game).dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: 'mouse' }));
  };
  const shoot = follow(game, bot, ({ pullX, pullY }) => {
    point('pointerup', pullX, pullY);
    point('pointerdown', 0, 0);
  });
  point('pointerdown', 0, 0);
  let sway = 0;
  return (ticks) => {
    point('pointermove', Math.sin((sway += ticks / 20)) * 0.6, 0.8);
    shoot(ticks);
  };
}

const whack = (game, { hole }) => pressKey(game, `Key${'QWEASDZXC'[hole]}`);

const whacker = (game) =>
  every(8, () => {
    const [mole] = game.snapshot().entities;
    if (mole) whack(game, mole);
  });

const bombardier = (game) =>
  every(3, () => {
    for (const { type } of aimer(game.snapshot())) pressKey(game, type === 'bomb' ? 'Space' : 'ArrowRight');
  });

function pilot(game) {
  const codes = { left: 'KeyA', right: 'KeyD', thrust: 'KeyW' };
  const held = {};
  return every(3, () => {
    for (const { type, control, down } of careless(game.snapshot())) {
      if (type === 'dive') pressKey(game, 'KeyS');
      else if (down !== !!held[control]) sendKey(game, down ? 'keydown' : 'keyup', codes[control]);
      held[control] = down;
    }
  });
}

const CLASSIC_PLAYERS = {
  'sling-shooter': (game) => slinger(game, BOTS.sharp),
  'whack-a-mole': whacker,
  'sky-bombardier': bombardier,
  'jetpack-run': pilot,
};

const SECOND_MODE_PLAYERS = {
  quest: (game) => slinger(game, quest.sharp),
  rush: (game) => follow(game, rush.sharp, (action) => whack(game, action)),
  campaign: (game) => follow(game, campaign.sharp, () => pressKey(game, 'Space')),
  dash: (game) => follow(game, dash.sharp, ({ down }) => sendKey(game, down ? 'keydown' : 'keyup', 'Space')),
};

export const playerOf = (game) => (SECOND_MODE_PLAYERS[game.mode] ?? CLASSIC_PLAYERS[game.localName])(game);
