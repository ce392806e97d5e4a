import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '../support/commands.js';
import {
  advanceUntil,
  button,
  centreOf,
  clock,
  EVENTS,
  focused,
  logEvents,
  nameOf,
  nextTask,
  part,
  press,
  REQUESTS,
  textOf,
  until,
} from '../support/game.js';
import { fixtures } from './fixtures.js';
import { headless, recorded } from './recorded.js';

const tickOf = (game) => Math.round(game.snapshot().time * 60);

async function key(game, name) {
  await sendKeys({ press: name });
  await nextTask();
  await until(() => part(game, 'seek-bar')?.getAttribute('aria-busy') !== 'true');
}

export function watching(driver) {
  const { plain, ready, playing } = fixtures(driver);

  describe('watching', () => {
    it('shows the very run, by its own settings, with only its own two events and nothing stored', async () => {
      const { replay, snapshot } = await recorded(driver);
      const game = await plain('keep-run');
      const log = logEvents(game, [...EVENTS, ...REQUESTS]);
      game.focus();
      await game.watch({ ...replay, score: 999_999 });
      expect(game.phase).to.equal('watching');
      await key(game, 'p');
      await key(game, 'p');
      advanceUntil(() => log.of('replay-end').length, 60, 10);
      await nextTask();
      expect(game.snapshot()).to.eql({ ...snapshot, phase: 'watching' });
      expect(textOf(part(game, 'score'))).to.include(replay.score.toLocaleString());
      expect(game.replay()).to.equal(null);
      expect(clock.pending).to.equal(0);
      game.end();
      await press(game, 'Close');
      expect(game).to.include({ phase: 'ready', score: 0 });
      expect(log.types).to.eql(['replay-start', 'replay-end']);
      expect(log.of('replay-start')[0].seed).to.equal(replay.seed);
      expect(log.of('replay-end')[0]).to.include({ score: replay.score, finished: true });
      expect(localStorage.length).to.equal(0);
    });

    it('pauses, changes speed, seeks and closes by keyboard, and seeks by mouse', async () => {
      const { token, replay, snapshot } = await recorded(driver);
      const game = await ready();
      game.focus();
      await game.watch(token);
      expect(nameOf(focused())).to.equal('Pause');
      const ticksInAFrame = () => {
        const before = tickOf(game);
        clock.frame();
        return tickOf(game) - before;
      };
      clock.frame();
      await key(game, 'Tab');
      await key(game, 'Tab');
      const speeds = [];
      for (let presses = 0; presses < 4; presses++) {
        speeds.push([nameOf(focused()), ticksInAFrame()]);
        await key(game, 'Enter');
      }
      expect(speeds).to.eql([1, 2, 4, 1].map((speed) => [`Speed ${speed}×`, speed]));
      await key(game, 'p');
      expect(ticksInAFrame()).to.equal(0);
      await key(game, 'End');
      expect(game.snapshot()).to.eql({ ...snapshot, phase: 'watching' });
      await key(game, 'ArrowLeft');
      expect(tickOf(game)).to.equal(Math.max(0, replay.ticks - 300));
      await key(game, 'Home');
      expect([tickOf(game), game.score]).to.eql([0, 0]);
      await sendMouse({ type: 'click', position: centreOf(part(game, 'seek-bar')) });
      await until(() => Math.abs(tickOf(game) - replay.ticks / 2) <= 60 && tickOf(game) > 0);
      await key(game, 'Escape');
      expect([game.phase, nameOf(focused())]).to.eql(['ready', 'Play']);
    });

    it('pauses the player’s own run, and comes back to it', async () => {
      const { replay } = await recorded(driver);
      const game = await playing();
      clock.advance(0.5);
      const [own, before] = [game.replay(), game.snapshot()];
      const log = logEvents(game);
      await game.watch(JSON.stringify(replay));
      clock.advance(0.3);
      expect(game.replay()).to.eql(own);
      await press(game, 'Close');
      expect(game.snapshot()).to.eql({ ...before, phase: 'paused' });
      expect(log.types).to.eql(['game-pause', 'replay-start', 'replay-end']);
      expect(log.of('replay-end')[0]).to.include({ score: replay.score, finished: false });
      await press(game, 'Resume');
      clock.advance(0.5);
      expect(tickOf(game)).to.be.above(own.ticks);
    });

    it('gives way to a later call, and stands still for pause() and once removed', async () => {
      const { replay } = await recorded(driver);
      const game = await ready();
      const log = logEvents(game);
      await Promise.all([game.watch(replay), game.start()]);
      await game.watch(replay);
      game.pause();
      expect([game.phase, clock.pending]).to.eql(['watching', 0]);
      game.resume();
      expect(clock.pending).to.equal(1);
      // As a page that shows a replay in a loop does.
      game.addEventListener('replay-end', () => game.watch(replay), { once: true });
      await game.start();
      await clock.realFrame();
      expect(log.types).to.eql(['game-start', 'game-pause', 'replay-start', 'replay-end', 'game-start']);
      await game.watch(replay);
      game.remove();
      await nextTask();
      expect(clock.pending).to.equal(0);
    });

    it('refuses a bad replay in plain words, and the game still plays', async () => {
      const { replay, token } = await recorded(driver);
      const { packReplay } = await headless();
      const withSettings = (settings) => ({ ...replay, settings: { ...replay.settings, ...settings } });
      const CASES = [
        [token.slice(0, -9), /cut short/],
        [`${token.slice(0, 99)}${token.slice(100)}`, /damaged/],
        [undefined, /damaged/],
        ['{"format":', /damaged/],
        [{ ...replay, actions: [{ tick: 0, type: 'cheat' }] }, /damaged/],
        [withSettings({ timeLimit: -1 }), /damaged/],
        [{ ...replay, ticks: 216_001 }, /too large/],
        [await packReplay({ ...replay, game: 'chess' }), /another game/],
        [{ ...replay, rules: 99 }, /another version/],
        [withSettings({ mode: 'future' }), /another version/],
        [withSettings({ gravity: 2 }), /another version/],
        [token.replace('v1', 'v2'), /another version/],
      ];
      const game = await ready();
      const log = logEvents(game);
      for (const [bad, line] of CASES) {
        log.clear();
        await game.watch(bad);
        await nextTask();
        expect(log.events.map(({ detail }) => detail.kind)).to.eql(['replay']);
        expect(textOf(part(game, 'error'))).to.match(line);
      }
      await press(game, 'Play');
      expect(game.phase).to.equal('playing');
      game.reset();
      expect(part(game, 'error')).to.equal(undefined);
    });

    it('is offered on the result only by a page that shares or has a challenge', async () => {
      const game = await playing();
      clock.advance(0.5);
      game.end();
      expect([button(game, 'Watch'), button(game, 'Share')]).to.eql([undefined, undefined]);
      game.shareUrl = 'page';
      await until(() => button(game, 'Watch'));
      await press(game, 'Watch');
      await until(() => game.phase === 'watching');
      await press(game, 'Close');
      expect([game.phase, nameOf(focused())]).to.eql(['over', 'Play again']);
    });
  });
}
