// The layout, accessibility and texts of every screen that replays add.
import { expect } from '@open-wc/testing';
import { axeViolations } from '../support/axe.js';
import { sendKeys } from '../support/commands.js';
import { click, clock, finishAnimations, nextTask, part, until } from '../support/game.js';
import { GERMAN } from '../support/german.js';
import { isInSight } from '../support/layout.js';
import { fixtures } from './fixtures.js';
import { sweep } from './layout.js';
import { recorded } from './recorded.js';
import { possibleKeys, textsOf } from './text.js';

export function replayScreens(driver) {
  const { ready } = fixtures(driver);

  /** Calls `visit` on each screen, with its name and the parts that must be in sight. */
  async function tour(prepare, visit) {
    const { token } = await recorded(driver);
    const game = await ready(`keep-run share-url="page" challenge="${token}"`);
    await until(() => part(game, 'challenge'));
    await prepare(game);
    const stop = async (screen, ...names) => {
      await until(() => names.every((name) => part(game, name)));
      await nextTask();
      finishAnimations(game);
      await visit(game, screen, names);
    };
    await click(part(game, 'watch-button'));
    await until(() => game.phase === 'watching');
    await sendKeys({ press: 'End' });
    await stop('viewer', 'seek-bar', 'beat-this-button', 'banner', 'score');
    await click(part(game, 'beat-this-button'));
    clock.advance(0.5);
    await stop('race', 'score', 'rival', 'pause-button');
    game.end();
    await stop('result', 'final-score', 'verdict', 'watch-button', 'share-button');
    await click(part(game, 'play-again-button'));
    clock.advance(0.5);
    game.reset();
    await stop('challenge', 'challenge', 'carry-on-button', 'watch-button');
    game.challenge = token.slice(0, 50);
    await stop('refusal', 'error', 'carry-on-button');
  }

  describe('the screens of replays', function () {
    this.timeout(120_000);

    it('fit any box from 280 × 200 up, in German', async () => {
      const faults = [];
      await tour(
        (game) => (game.messages = GERMAN[driver.tag]),
        async (game, screen, names) => {
          const missing = () => names.filter((name) => !isInSight(part(game, name), game));
          faults.push(
            ...(await sweep(game, screen, () => missing().map((name) => `the ${name} is missing`))),
          );
        },
      );
      expect(faults.length, `\n${faults.join('\n')}\n`).to.equal(0);
    });

    it('have nothing that axe objects to, and no text that a host cannot replace', () =>
      tour(
        async (game) =>
          (game.messages = Object.fromEntries((await possibleKeys(driver)).map((key) => [key, 'ж']))),
        async (game, screen) => {
          expect(
            textsOf(game).filter((text) => /[a-z]/i.test(text)),
            screen,
          ).to.eql([]);
          expect(await axeViolations(game), screen).to.eql([]);
        },
      ));
  });
}
