// What a game draws of a player who is not there: the hands in a watched run, and a rival's ghost.
import { expect } from '@open-wc/testing';
import { createRun } from '../../dist/headless.js';
import '../../dist/jetpack-run.js';
import '../../dist/sling-shooter.js';
import '../../dist/whack-a-mole.js';
import { clock, mount, useGames } from '../support/game.js';
import { countDifferences, pixelsAround } from '../support/pixels.js';

/** A second and a half, with those actions at that tick. */
function runOf(tag, tick, actions) {
  const run = createRun(tag, { seed: 'a' });
  run.step(tick);
  for (const action of actions) run.act(action);
  run.step(90 - tick);
  return run;
}

/** The pixels about a point at tick 59, after `begin`. */
async function pictureOf(tag, begin, pointIn) {
  const game = await mount(`<${tag} seed="a" muted></${tag}>`);
  await begin(game);
  await clock.realFrame();
  clock.advance(1);
  const pixels = pixelsAround(game, pointIn(game.snapshot()), 30);
  game.parentNode.remove();
  return pixels;
}

/** How much an action that is a tick away changes a watched run's picture. */
async function mimed(tag, action, pointIn) {
  const watched = (actions) =>
    pictureOf(tag, (game) => game.watch(runOf(tag, 60, actions).replay()), pointIn);
  return countDifferences(await watched([action]), await watched([]));
}

describe('another player', () => {
  useGames();

  it('draws the sling back before a watched shot', async () => {
    const pouch = ({ sling }) => ({ x: sling.x + 0.8 * sling.maxPull, y: sling.y + 0.6 * sling.maxPull });
    expect(await mimed('sling-shooter', { type: 'shoot', pullX: 0.8, pullY: 0.6 }, pouch)).to.be.above(200);
  });

  it('brings the mallet to the hole before a watched whack', async () => {
    const middle = ({ field }) => ({ x: field.width / 2 + 30, y: field.height / 2 - 30 });
    expect(await mimed('whack-a-mole', { type: 'whack', hole: 4 }, middle)).to.be.above(200);
  });

  it('flies along as a ghost in a race', async () => {
    const thrust = { type: 'hold', control: 'thrust', down: true };
    const rival = createRun('jetpack-run', { seed: 'a' });
    rival.act(thrust);
    rival.step(59);
    const hen = rival.snapshot().entities.find(({ kind }) => kind === 'player');
    const raced = (challenge) =>
      pictureOf(
        'jetpack-run',
        (game) => Object.assign(game, { challenge }).start(),
        () => hen,
      );
    expect(
      countDifferences(await raced(runOf('jetpack-run', 0, [thrust]).replay()), await raced(null)),
    ).to.be.above(200);
  });
});
