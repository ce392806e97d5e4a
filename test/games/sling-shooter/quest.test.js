import { expect } from '@open-wc/testing';
import '../../../dist/sling-shooter.js';
import { fixtures } from '../../contract/fixtures.js';
import { emulateMedia, itInChromium, sendKeys } from '../../support/commands.js';
import { advanceUntil, afterTest, clock, dragSling, pullToHit, useGames } from '../../support/game.js';
import { playBotUntil } from '../../support/sling.js';
import { sling as driver } from './driver.js';

const { playing } = fixtures(driver);
const all = (game, wanted) => game.snapshot().entities.filter(({ kind }) => kind === wanted);

async function quest() {
  const game = await playing('mode="quest" seed="a"');
  clock.advance(1, 10);
  return game;
}

/** Shoots into the first squad. Returns the game seconds that pass in the next second. */
async function secondOfChain(game) {
  const { time } = game.snapshot();
  await sendKeys({ press: 'Space' });
  clock.advance(1);
  expect(game.score).to.be.at.least(150);
  return game.snapshot().time - time;
}

describe('quest', () => {
  useGames();

  it('makes a chain and chooses an upgrade with the mouse', async () => {
    const game = await quest();
    await dragSling(game, pullToHit(game, all(game, 'enemy')[0]));
    advanceUntil(() => all(game, 'knocked').length > 2, 2, 20);

    playBotUntil(game, () => all(game, 'upgrade').length);
    clock.advance(2, 10);
    const [left] = all(game, 'upgrade');
    await dragSling(game, pullToHit(game, left));
    clock.advance(1, 10);
    expect(game.snapshot().quest.upgrades).to.eql([left.variant]);
  });

  it('keeps a shot that is let go just before the sling is loaded, and drops an earlier one', async () => {
    const game = await quest();
    for (const wait of [0.1, 0.9, 0.45, 0.3]) {
      await sendKeys({ press: 'Space' });
      clock.advance(wait, 20);
    }
    clock.advance(0.3, 20);
    const ticks = game.replay().actions.map(({ tick }) => tick);
    expect(ticks).to.have.length(3);
    expect(ticks[2] - ticks[1]).to.equal(33);
  });

  it('holds still for a beat on each link of a chain', async () => {
    expect(await secondOfChain(await quest())).to.be.below(0.96);
  });

  itInChromium('does not under reduced motion', 'only its driver emulates the preference', async () => {
    afterTest(() => emulateMedia());
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await secondOfChain(await quest())).to.be.closeTo(1, 0.02);
  });
});
