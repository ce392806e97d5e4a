// Bots that play an element through its own input handlers. Each returns what to do before every frame.
import { careless } from '../../test/games/jetpack-run/bots.js';
import { aimer } from '../../test/games/sky-bombardier/bots.js';
import { BOTS } from '../bots.js';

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

/** Shoots twice a second, and between shots keeps dragging, so that the guide is traced anew in every frame. */
function slinger(game) {
  const { left, top, width } = game.shadowRoot.querySelector('.field').getBoundingClientRect();
  const { field, sling } = game.snapshot();
  const scale = width / field.width;
  const point = (type, pullX, pullY) => {
    const clientX = left + (sling.x + pullX * sling.maxPull) * scale;
    const clientY = top + (sling.y + pullY * sling.maxPull) * scale;
    surfaceOf(game).dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: 'mouse' }));
  };
  const shoot = every(30, () => {
    const shot = BOTS.sharp.choose(game.snapshot(), () => 0.5);
    if (shot) point('pointerup', shot.pullX, shot.pullY);
    point('pointerdown', 0, 0);
  });
  let sway = 0;
  return (ticks) => {
    point('pointermove', Math.sin((sway += ticks / 20)) * 0.6, 0.8);
    shoot(ticks);
  };
}

const whacker = (game) =>
  every(8, () => {
    const [mole] = game.snapshot().entities;
    if (mole) pressKey(game, `Key${'QWEASDZXC'[mole.hole]}`);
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

export const PLAYERS = {
  'sling-shooter': slinger,
  'whack-a-mole': whacker,
  'sky-bombardier': bombardier,
  'jetpack-run': pilot,
};
