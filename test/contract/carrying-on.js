import { expect } from '@open-wc/testing';
import {
  button,
  clock,
  EVENTS,
  logEvents,
  nextTask,
  part,
  play,
  press,
  textOf,
  until,
} from '../support/game.js';
import { fixtures, start } from './fixtures.js';
import { recorded } from './recorded.js';

export function carryingOn(driver) {
  const { tag, rule } = driver;
  const { plain, ready, playing } = fixtures(driver);
  const KEY = `sling-shooter:${tag}-run:default`;
  const saved = () => JSON.parse(localStorage.getItem(KEY))?.run?.replay;

  /** As after a reload, or in another tab. */
  async function another(attributes = '') {
    const game = await ready(`keep-run style="position: fixed; top: 0" ${attributes}`);
    // Once this has been refused, the code that reads a kept run is there.
    await game.start({ from: '' });
    await nextTask();
    return game;
  }

  async function carryOn(game) {
    await press(game, 'Carry on');
    await until(() => game.phase === 'paused');
  }

  /** Plays half a second of a kept run, and leaves. Returns its replay. */
  async function leaveARun(attributes = '') {
    const game = await playing(`keep-run ${attributes}`);
    clock.advance(0.5);
    game.remove();
    await nextTask();
    return game.replay();
  }

  describe('start({ from })', () => {
    it('restores a run by its own settings, paused at its last tick', async () => {
      const { unfinished, snapshot } = await recorded(driver);
      const game = await plain();
      const log = logEvents(game);
      await game.start({ from: unfinished });
      expect(game.snapshot()).to.eql({ ...snapshot, phase: 'paused' });
      expect(game.replay()).to.eql(unfinished);
      expect(log.types).to.eql(['game-start', 'game-pause']);
      expect(log.of('game-start')[0]).to.include({ resumed: true, seed: unfinished.seed });
      game.resume();
      clock.advance(0.1);
      expect(game.replay().ticks).to.equal(unfinished.ticks + 5);
    });

    it('refuses a run that has ended', async () => {
      const { replay } = await recorded(driver);
      const game = await ready();
      const log = logEvents(game);
      await game.start({ from: replay });
      await nextTask();
      expect(log.events.map(({ detail }) => detail.kind)).to.eql(['replay']);
      expect(textOf(part(game, 'error'))).to.match(/already ended/);
    });
  });

  describe('keep-run', () => {
    it('saves every few seconds, at a pause and when the page is left, until the run ends', async () => {
      const game = await playing('keep-run');
      clock.advance(3.2, 10);
      await nextTask();
      expect(saved().ticks).to.be.at.least(180);
      clock.frame();
      game.pause();
      expect(saved()).to.eql(game.replay());
      game.resume();
      clock.advance(0.1);
      dispatchEvent(new PageTransitionEvent('pagehide'));
      expect(saved()).to.eql(game.replay());
      game.end();
      game.reset();
      await nextTask();
      expect([saved(), button(game, 'Carry on')]).to.eql([undefined, undefined]);
    });

    it('saves no run without it, or with no-storage', async () => {
      await leaveARun('no-storage');
      const game = await playing('share-url="page"');
      clock.advance(0.5);
      game.pause();
      expect(localStorage.getItem(KEY)).to.equal(null);
    });

    it('offers Carry on, even when locked or set to start by itself, and says that the run is resumed', async () => {
      const replay = await leaveARun();
      const game = await ready('keep-run autostart');
      const log = logEvents(game, [...EVENTS, 'start-request']);
      await until(() => button(game, 'Carry on'));
      await clock.realFrame();
      game.locked = true;
      await nextTask();
      await carryOn(game);
      expect(game.replay()).to.eql(replay);
      expect(log.events.map(({ type, detail }) => [type, detail.resumed])).to.eql([
        ['start-request', true],
        ['game-start', true],
        ['game-pause', undefined],
      ]);
    });

    it('offers no run that has other rules than the page, or that a new one has replaced', async () => {
      await leaveARun();
      const game = await another(`${rule.attribute}="2"`);
      expect(button(game, 'Carry on')).to.equal(undefined);
      game[rule.property] = null;
      await nextTask();
      await press(game, 'Play');
      expect(saved()).to.equal(undefined);
      clock.advance(0.5);
      game.reset();
      await until(() => button(game, 'Carry on'));
    });

    it('never offers a run again once it has ended in another tab', async () => {
      const first = await playing('keep-run');
      clock.advance(0.5);
      first.pause();
      const second = await another();
      await carryOn(second);
      second.end();
      second.remove();
      first.resume();
      clock.advance(0.5);
      first.reset();
      await nextTask();
      expect([saved(), button(first, 'Carry on')]).to.eql([undefined, undefined]);
    });

    it('carries a race on with its rival at the same moment', async () => {
      const { token, replay } = await recorded(driver);
      const game = await ready(`keep-run challenge="${token}"`);
      await until(() => part(game, 'challenge'));
      await play(game);
      for (let tick = 0; tick < replay.ticks; tick += 6) clock.frame(100);
      game.reset();
      await until(() => button(game, 'Carry on'));
      await carryOn(game);
      expect(textOf(part(game, 'rival'))).to.equal(`vs ${replay.score.toLocaleString()}`);
    });

    it('plays on when what was saved is damaged', async () => {
      const replay = await leaveARun();
      const run = { id: 'a', replay: { ...replay, actions: 'none' } };
      localStorage.setItem(KEY, JSON.stringify({ version: 1, run, ended: [] }));
      const game = await another();
      await press(game, 'Carry on');
      await until(() => /damaged/.test(part(game, 'error')?.textContent));
      expect(button(game, 'Carry on')).to.equal(undefined);
      await start(game);
      expect(game.phase).to.equal('playing');
    });
  });
}
