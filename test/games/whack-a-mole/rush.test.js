import { expect } from '@open-wc/testing';
import '../../../dist/whack-a-mole.js';
import { fixtures } from '../../contract/fixtures.js';
import { emulateMedia, itInChromium, sendKeys } from '../../support/commands.js';
import {
  advanceUntil,
  afterTest,
  clock,
  nextTask,
  part,
  play,
  press,
  textOf,
  useGames,
} from '../../support/game.js';
import { clickAt, LETTERS, mole as driver } from './driver.js';
import { listen } from './listen.js';

const { plain } = fixtures(driver);
const RUSH = 'mode="rush" seed="test"';

async function playing(attributes) {
  const game = await plain(attributes);
  await play(game);
  return game;
}

/** Waits for a mole of that kind, and returns it. */
function next(game, wanted) {
  const find = () => game.snapshot().entities.find(({ variant }) => variant === wanted);
  advanceUntil(find, 25, 20);
  return find();
}

async function timeShown(game) {
  await nextTask();
  return textOf(part(game, 'time').querySelector('span'));
}

describe('rush', () => {
  useGames();

  it('is played by mouse and by keys, and the HUD shows its own clock', async () => {
    const game = await playing(RUSH);
    expect(await timeShown(game)).to.equal('0:30');
    await clickAt(game, next(game, 'standard'));
    clock.advance(0.1);
    expect(game.score).to.equal(50);

    const { hole } = next(game, 'golden');
    const seconds = Math.ceil(game.snapshot().rush.clock);
    expect(await timeShown(game)).to.equal(`0:${seconds}`);
    await sendKeys({ press: LETTERS[hole] });
    clock.advance(0.1);
    expect(game.score).to.equal(150);
    expect(await timeShown(game)).to.equal(`0:${seconds + 4}`);
  });

  it('leaves the achievements panel to classic', async () => {
    const game = await plain('modes="classic rush"');
    expect(part(game, 'achievements')).to.exist;
    await press(game, 'Rush');
    expect(!!part(game, 'achievements')).to.equal(false);
    await game.start();
    expect([game.phase, !!part(game, 'achievements')]).to.eql(['playing', false]);
  });

  it('names a mole’s hole by sound, and never a decoy’s', async () => {
    const heard = listen();
    const game = await playing(`${RUSH} sound-cues`);
    const seen = new Set(game.snapshot().entities.map(({ id }) => id));
    const notesOf = {};
    while (!notesOf.decoy && game.phase === 'playing') {
      heard();
      clock.advance(0.05, 20);
      const mole = game.snapshot().entities.find(({ id }) => !seen.has(id));
      if (!mole) continue;
      seen.add(mole.id);
      notesOf[mole.variant] = heard();
      const note = {
        semitone: [15, 19, 22][mole.hole % 3] - 12 * Math.floor(mole.hole / 3),
        pan: (mole.hole % 3) - 1,
      };
      expect(notesOf[mole.variant]).to.eql(mole.variant === 'decoy' ? [] : [note]);
    }
    expect(notesOf).to.have.keys('standard', 'golden', 'decoy');
  });

  for (const reducedMotion of [false, true]) {
    const title = reducedMotion
      ? 'neither shakes nor stops under reduced motion'
      : 'shakes and stops for a blast';
    itInChromium(title, 'emulated media', async () => {
      afterTest(emulateMedia);
      await emulateMedia({ reducedMotion });
      const game = await playing(RUSH);
      await clickAt(game, next(game, 'decoy'));
      const { time } = game.snapshot();
      clock.advance(0.1);
      expect(game.shadowRoot.querySelector('.scene').getAnimations()).to.have.length(reducedMotion ? 0 : 1);
      expect(game.snapshot().time - time > 0.05).to.equal(reducedMotion);
    });
  }
});
