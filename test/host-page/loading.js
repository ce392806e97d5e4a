import { expect } from '@open-wc/testing';
import { failRequests, holdRequests, restoreRequests } from '../support/commands.js';
import { afterTest, button, click, logEvents, part, press, until } from '../support/game.js';
import { clockOf, openPage } from './support/frames.js';
import { embedIn, expectRunning } from './support/runs.js';

// Each test has a page of its own, since a page fetches a module only once.
export function loadingSuite(driver) {
  async function pageWhere(fault) {
    afterTest(restoreRequests);
    await fault?.(driver.lazyChunk);
    const view = await openPage();
    await view.host.import(driver.entry);
    return view;
  }

  describe('Loading', () => {
    it('fetches the engine only when it nears the viewport', async () => {
      const view = await pageWhere();
      const fetches = () =>
        view.performance.getEntriesByType('resource').filter(({ name }) => name.includes(driver.lazyChunk));
      const game = await embedIn(view, driver, { style: 'margin-top: 5000px' });
      await clockOf(game).realFrame();
      expect(fetches()).to.be.empty;
      game.scrollIntoView();
      await until(() => fetches().length);
    });

    it('starts once when Play is pressed twice while it loads', async () => {
      const game = await embedIn(await pageWhere(holdRequests), driver);
      const log = logEvents(game);
      await press(game, 'Play');
      await click(part(game, 'play-button'));
      await restoreRequests();
      await until(() => game.phase === 'playing');
      expectRunning(game);
      expect(log.types).to.eql(['game-start']);
    });

    it('does not take focus back from a player who went on to type while it loaded', async () => {
      const view = await pageWhere(holdRequests);
      const field = view.document.body.appendChild(view.document.createElement('input'));
      const game = await embedIn(view, driver);
      await press(game, 'Play');
      await click(field);
      await restoreRequests();
      await until(() => game.phase !== 'ready');
      expect(view.document.activeElement.localName).to.equal('input');
    });

    for (const [method, phase] of [
      ['remove', 'paused'],
      ['reset', 'ready'],
    ]) {
      it(`settles start() and runs no loop after ${method}() while it loads`, async () => {
        const view = await pageWhere(holdRequests);
        const game = await embedIn(view, driver);
        const started = game.start();
        game[method]();
        await restoreRequests();
        await started;
        const other = await embedIn(view, driver);
        await other.start();
        other.reset();
        expect([game.phase, clockOf(game).pending]).to.eql([phase, 0]);
        expect(view.host.problems).to.be.empty;
      });
    }

    it('says that the engine failed to load, and loads it on a retry', async () => {
      const view = await pageWhere(failRequests);
      const log = logEvents(view.document);
      const game = await embedIn(view, driver);
      await until(() => part(game, 'error'));
      expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['load']);
      await game.start();
      expect([game.phase, log.of('game-error').length]).to.eql(['ready', 2]);
      await restoreRequests();
      expect(button(game, 'Play')).to.be.undefined;
      await click(part(game, 'play-button'));
      await until(() => game.phase === 'playing');
      expectRunning(game);
      expect(view.host.problems).to.be.empty;
    });

    it('does not hold an old failure against a game that is added later', async () => {
      const view = await pageWhere(failRequests);
      const unlucky = await embedIn(view, driver);
      await until(() => part(unlucky, 'error'));
      unlucky.remove();
      await restoreRequests();
      const log = logEvents(view.document);
      const game = await embedIn(view, driver);
      await game.start();
      expect(log.types).to.eql(['game-start']);
    });
  });
}
