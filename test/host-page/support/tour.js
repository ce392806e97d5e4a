import { expect } from '@open-wc/testing';
import { sizeIn } from '../../support/driver.js';
import { button, nextTask, part, press } from '../../support/game.js';
import { clockOf } from './frames.js';
import { begin, embedIn, expectActions, expectSize, finish, perform } from './runs.js';

/** Plays through every screen of a game in another window, and checks that nothing went wrong there. */
export async function tour(view, driver, prepare) {
  const game = await embedIn(view, driver);
  prepare?.(game);
  expectSize(game, ...sizeIn(driver, view.document.body.clientWidth));
  await begin(game);
  expect(part(game, 'hud'), 'a HUD').to.exist;
  await perform(game, driver.gesture);
  clockOf(game).frame();
  await press(game, 'Pause');
  expect(button(game, 'Resume').offsetHeight, 'a styled button').to.be.at.least(44);
  await press(game, 'Resume');
  expectActions(game, driver.gesture);
  for (const [name, value] of Object.entries(driver.losing ?? {})) game.setAttribute(name, value);
  await press(game, 'Play again');
  finish(game);
  await nextTask();
  expect([...view.host.problems]).to.eql([]);
  return game;
}
