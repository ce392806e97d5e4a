// Plays sling-shooter in an element for minutes at a time, which the real mouse would make slow.
import { botShot, shoot } from './aiming.js';
import { clock, part } from './game.js';

/** Gives a function that sends made-up mouse events at the place of a pull. */
function mouseOn(game) {
  const { field, sling } = game.snapshot();
  const { left, top, width } = part(game, 'field').getBoundingClientRect();
  const scale = width / field.width;
  const surface = game.shadowRoot.elementFromPoint(left + sling.x * scale, top + sling.y * scale);
  return (type, { pullX, pullY }) => {
    const clientX = left + (sling.x + pullX * sling.maxPull) * scale;
    const clientY = top + (sling.y + pullY * sling.maxPull) * scale;
    const mouse = { pointerId: 1, pointerType: 'mouse', isPrimary: true };
    surface.dispatchEvent(new PointerEvent(type, { bubbles: true, ...mouse, clientX, clientY }));
  };
}

/** Holds the pouch as a shoot action would. Returns a function that lets go. */
export function pullFor(game, action) {
  const send = mouseOn(game);
  send('pointerdown', shoot(0, 0));
  send('pointermove', action);
  return () => send('pointerup', action);
}

/** Lets a bot play, at six frames a second, until the condition holds or the run is over. */
export function playBotUntil(game, isDone = () => false, choose = botShot) {
  for (let seen = game.snapshot(); seen.phase === 'playing' && !isDone(seen); seen = game.snapshot()) {
    const action = choose(seen);
    if (action) pullFor(game, action)();
    clock.frame(1000 / 6);
  }
}
