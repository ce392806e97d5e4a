import { expect } from '@open-wc/testing';
import { sendKeys, verifyInNode } from '../support/commands.js';
import { clock, focused, logEvents, nameOf, nextTask, part, textOf } from '../support/game.js';
import { fixtures, playOut, start } from './fixtures.js';

export function ending(driver) {
  const { ready, playing, paused } = fixtures(driver);

  describe('end()', () => {
    for (const phase of ['playing', 'paused']) {
      it(`gives a ${phase} run its result, its best score and a replay that Node can check`, async () => {
        const game = await playing();
        await driver.score(game);
        if (phase === 'paused') await sendKeys({ press: 'Escape' });
        const { score, time } = game.snapshot();
        const log = logEvents();
        game.end();
        expect([game.phase, log.types, clock.pending]).to.eql(['over', ['game-over'], 0]);
        const [{ replay, ...detail }] = log.of('game-over');
        expect(detail).to.include({ reason: 'host', score, best: score, time });
        expect([textOf(part(game, 'heading')), nameOf(focused())]).to.eql(['Game over', 'Play again']);
        expect(part(game, 'pause-panel')).to.equal(undefined);
        const saved = JSON.parse(localStorage.getItem(`sling-shooter:${driver.tag}:default`));
        expect(Object.values(saved.best)).to.eql([score]);
        const expected = { game: driver.tag, seed: replay.seed, ...replay.settings };
        expect(await verifyInNode(replay, expected)).to.include({ reason: 'unfinished' });
        expect(await verifyInNode(replay, { ...expected, allow: ['end'] })).to.include({ ok: true, score });
      });
    }

    it('does nothing on the title screen or on a result', async () => {
      const log = logEvents();
      const game = await ready('time-limit="1"');
      game.end();
      expect([game.phase, log.types]).to.eql(['ready', []]);
      await start(game);
      await playOut(game);
      game.end();
      expect(log.of('game-over').map(({ reason }) => reason)).to.eql(['time']);
    });

    it('leaves out an action that no tick has played', async () => {
      const log = logEvents();
      const game = await playing();
      await sendKeys({ press: driver.key.name });
      game.end();
      clock.advance(1);
      expect(log.of('game-over')[0].replay).to.deep.include({ ticks: 0, actions: [], score: 0 });
    });

    for (const type of ['game-start', 'score', 'game-pause']) {
      it(`ends the run at once from a listener for ${type}, which the page still hears first`, async () => {
        const log = logEvents();
        const game = await ready();
        const phases = [];
        game.addEventListener(type, () => {
          game.end();
          phases.push(game.phase);
        });
        await start(game);
        if (type === 'score') await driver.score(game);
        game.pause();
        clock.advance(1);
        expect([...new Set(phases)]).to.eql(['over']);
        expect(log.types).to.include(type);
        expect(log.types.indexOf('game-over')).to.equal(log.types.length - 1);
        expect(clock.pending).to.equal(0);
      });
    }

    for (const [method, after] of [
      ['start', ['game-start']],
      ['reset', []],
    ]) {
      it(`still sends game-over when the listener goes on to ${method}()`, async () => {
        const game = await paused();
        const log = logEvents(game);
        game.addEventListener('game-resume', () => {
          game.end();
          game[method]();
        });
        game.resume();
        await nextTask();
        expect(log.types).to.eql(['game-resume', 'game-over', ...after]);
      });
    }
  });
}
