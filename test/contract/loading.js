import { expect } from '@open-wc/testing';
import { axeViolations } from '../support/axe.js';
import { failRequests, holdRequests, restoreRequests } from '../support/commands.js';
import { afterTest, logEvents, nextTask, part, press, render, until, useGames } from '../support/game.js';
import { fixtures } from './fixtures.js';
import { possibleKeys, textsOf } from './text.js';

// A page loads a module only once, so each of these must come first in a test file that does not import the game.

export function slowLoad(driver) {
  const { tag, rule, lazyChunk } = driver;
  const { markup } = fixtures(driver);

  describe(`<${tag}>, loading slowly`, () => {
    useGames();

    it('takes early properties, settles a superseded start(), and saves a choice made meanwhile', async () => {
      afterTest(restoreRequests);
      await holdRequests(lazyChunk);
      const log = logEvents();
      const game = render(`<score-hud for="g"></score-hud>${markup('id="g"')}`).lastChild;
      const hud = game.previousSibling;
      Object.assign(game, { [rule.property]: 2, muted: false, width: null, messages: { play: 'Go' } });
      hud.show = 'time';
      await import(driver.entry);
      await nextTask();
      expect(game.settings[rule.property]).to.equal(2);
      expect(textsOf(game)).to.include('Go');
      await press(game, 'Hard');
      const { offsetTop } = game;

      const first = game.start();
      const second = game.start();
      await first;
      await nextTask();
      expect(textsOf(game)).to.include('Loading…');
      expect(await axeViolations(game)).to.eql([]);
      game.reset();
      await second;
      expect(log.types).to.eql([]);

      const third = game.start();
      await restoreRequests();
      await third;
      expect(log.types).to.eql(['game-start']);
      expect(part(hud, 'time')).to.exist;
      expect(game.offsetTop, 'the page does not jump').to.equal(offsetTop);
      expect(localStorage.getItem(`sling-shooter:${tag}:default`)).to.include('hard');
    });
  });
}

export function failedLoad(driver) {
  const { ready } = fixtures(driver);

  describe(`<${driver.tag}>, failing to load`, () => {
    useGames();

    it('settles start() after a failure, on a screen that is accessible and can be translated', async () => {
      afterTest(restoreRequests);
      await failRequests(driver.lazyChunk);
      await import(driver.entry);
      const log = logEvents();
      const game = await ready('width="280"');
      await until(() => part(game, 'error'));
      await press(game, 'Mute');
      expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['load']);
      await game.start();
      await nextTask();
      expect(game).to.include({ phase: 'ready', muted: true });
      expect(part(game, 'error').role).to.equal('alert');
      render(`<style>${driver.tag}::part(error) { order: 7 }</style>`);
      expect(getComputedStyle(part(game, 'error')).order).to.equal('7');
      expect(await axeViolations(game)).to.eql([]);
      game.messages = Object.fromEntries((await possibleKeys()).map((key) => [key, '¤']));
      await nextTask();
      expect(textsOf(game).filter((text) => /\p{L}/u.test(text))).to.eql([]);
    });
  });
}
