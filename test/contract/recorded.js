// A run to watch, to race and to restore, played once for each game with real input.
import { afterTest, clock, nextTask } from '../support/game.js';
import { fixtures } from './fixtures.js';

// Loaded only when it is needed, since the first tests of a page list its downloads.
export const headless = () => import('../../dist/headless.js');

const runs = new Map();

async function record(driver) {
  const game = await fixtures(driver).playing('no-storage');
  await driver.score(game);
  clock.advance(1.5, 10);
  const [unfinished, snapshot] = [game.replay(), game.snapshot()];
  game.end();
  const replay = game.replay();
  game.parentNode.remove();
  return { unfinished, snapshot, replay, token: await (await headless()).packReplay(replay) };
}

/** `replay` is an `easy` run that scored and was ended by the host. `unfinished` and `snapshot` are from just before. */
export async function recorded(driver) {
  if (!runs.has(driver)) runs.set(driver, await record(driver));
  return structuredClone(runs.get(driver));
}

/** Gives the page's address a fragment, until the test ends. */
export async function visitFragment(fragment) {
  const { href } = location;
  afterTest(() => history.replaceState(null, '', href));
  history.replaceState(null, '', fragment);
  dispatchEvent(new HashChangeEvent('hashchange'));
  await nextTask();
}
