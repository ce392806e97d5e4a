// A page loads a module only once, so this has a file to itself.
import { expect } from '@open-wc/testing';
import '../../dist/whack-a-mole.js';
import { failRequests, restoreRequests } from '../support/commands.js';
import { afterTest, clock, logEvents, mount, play, until, useGames } from '../support/game.js';

const hasAskedForIt = () =>
  performance.getEntriesByType('resource').some(({ name }) => name.includes('/chunks/replays-'));

describe('the code for replays', () => {
  useGames();

  it('is fetched only once it is used, leaves the game playable if it fails, and is tried again', async () => {
    const game = await mount('<whack-a-mole></whack-a-mole>');
    await play(game);
    clock.advance(0.5);
    const replay = game.replay();
    game.reset();
    expect(hasAskedForIt()).to.equal(false);

    afterTest(restoreRequests);
    await failRequests('/chunks/replays-');
    const log = logEvents(game);
    game.keepRun = true;
    await until(() => log.types.length);
    expect(log.events.map(({ detail }) => detail.kind)).to.eql(['load']);
    await play(game);
    expect(game.phase).to.equal('playing');

    await restoreRequests();
    await game.watch(replay);
    expect(game.phase).to.equal('watching');
  });
});
