import { expect } from '@open-wc/testing';
import {
  button,
  clock,
  descendants,
  logEvents,
  nextTask,
  part,
  parts,
  render,
  textOf,
  warnings,
} from '../support/game.js';
import { fixtures, start } from './fixtures.js';
import { fullParts, tour } from './screens.js';

/** All that can be seen or heard in a game, the canvas aside. */
export function textsOf(game) {
  return descendants(game).flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
  ]);
}

/** Every key of a text in the built files that have loaded. That is more than the message keys, which does no harm. */
export async function possibleKeys({ madeKeys = [] } = {}) {
  // Mocha is served from a dist/ too, and its thousands of keys would make the tests slow.
  const isOurs = ({ name }) => /^\/dist\/.*\.js$/.test(new URL(name).pathname);
  const files = performance.getEntriesByType('resource').filter(isOurs);
  const sources = await Promise.all(files.map(async ({ name }) => (await fetch(name)).text()));
  // A key stands before its text in an object, or is an achievement's id.
  const patterns = [/([\w.-]+)"?: ?["`]/g, /\bid: ?["`]([\w-]+)["`]/g];
  const keys = patterns.flatMap((pattern) => [...sources.join().matchAll(pattern)].map(([, key]) => key));
  return [...keys.flatMap((key) => [key, `achievement.${key}`]), ...madeKeys];
}

export function text(driver) {
  const { markup, ready, playing, paused } = fixtures(driver);

  describe('messages', () => {
    it('replace every text that is seen or heard', async () => {
      const game = await paused('', fullParts(driver));
      game.reset();
      game.messages = Object.fromEntries((await possibleKeys(driver)).map((key) => [key, '¤']));
      const expectReplaced = (screen) =>
        expect(
          textsOf(game).filter((text) => /\p{L}/u.test(text)),
          screen,
        ).to.eql([]);
      await tour(driver, game, expectReplaced);
      game.timeLimit = 1;
      await start(game);
      clock.advance(2);
      await nextTask();
      expectReplaced('out of time');
    });

    it('apply at once, leave the other texts alone, and fill in their blanks', async () => {
      const game = await playing(`messages='{"announce.score": "{score} Punkte {unknown}"}'`);
      await driver.score(game);
      expect(textsOf(game)).to.include(`${game.score} Punkte {unknown}`);
      game.pause();
      game.messages = { resume: 'Weiter' };
      await nextTask();
      expect(button(game, 'Weiter')).to.exist;
      expect(button(game, 'Restart')).to.exist;
    });

    it('get a warning for a misspelt key', async () => {
      await paused(`messages='{"playAgain": "Nochmal", "for-another-game": "x"}'`);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include('"play-again"');
    });

    it('show markup as text, as headings and seeds do', async () => {
      const log = logEvents();
      const html = '<img src=x><b>$&</b>';
      const game = await ready('', '<pause-overlay controls="seed"></pause-overlay>');
      Object.assign(game, { seed: html, messages: { title: html } });
      game.firstChild.heading = html;
      await nextTask();
      expect(textOf(part(game, 'title'))).to.equal(html);
      await start(game);
      game.pause();
      expect(textOf(part(game, 'heading'))).to.equal(html);
      expect(part(game, 'control').control.value).to.equal(html);
      expect(log.of('game-start')[0].seed).to.equal(html);
      expect(descendants(game).filter((element) => element.matches('img, b')).length).to.equal(0);
    });
  });

  describe('numbers', () => {
    it('follow the nearest lang, through shadow roots, and when it changes', async () => {
      const outer = render('<div></div>');
      outer.lang = 'de';
      const root = outer.firstChild.attachShadow({ mode: 'open' });
      root.innerHTML = markup('volume="50%"', '<pause-overlay controls="volume"></pause-overlay>');
      const game = root.firstChild;
      await start(game);
      game.pause();
      const expectLanguage = async (language) => {
        await nextTask();
        const half = (0.5).toLocaleString(language, { style: 'percent' });
        expect(part(game, 'control').lastElementChild.textContent, language).to.equal(half);
      };
      await expectLanguage('de');
      outer.lang = 'tr_TR';
      await expectLanguage('tr');
      game.lang = 'ar-EG';
      await expectLanguage('ar-EG');
      game.lang = '{{ lang }}';
      await expectLanguage(undefined);
    });

    it('do so on every screen', async () => {
      const game = await ready('lang="ar-EG"', '<score-hud show="score best health time"></score-hud>');
      await tour(driver, game, (screen) => {
        const shown = ['readout', 'panel', 'title-best'].flatMap((name) => parts(game, name));
        const status = game.shadowRoot.querySelector('[role=status]');
        expect([...shown, status].map(textOf).join(), screen).to.not.match(/[0-9]/);
      });
    });
  });
}
