import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import {
  afterTest,
  button,
  click,
  clock,
  focused,
  logEvents,
  nextTask,
  part,
  press,
  render,
  until,
} from '../support/game.js';
import { fixtures, playOut, start, withoutGesture } from './fixtures.js';

/** Approximated: a test page cannot be sent to the background and still be driven. */
function hideTab(hidden) {
  const visibilityState = hidden ? 'hidden' : 'visible';
  for (const [name, value] of Object.entries({ hidden, visibilityState })) {
    Object.defineProperty(document, name, { configurable: true, value });
    afterTest(() => Reflect.deleteProperty(document, name));
  }
  document.dispatchEvent(new Event('visibilitychange'));
}

/** For each reason to pause: a way to bring it about, which returns the way back. */
const ABSENCES = {
  hidden() {
    hideTab(true);
    return () => hideTab(false);
  },
  async blur() {
    const [frame, field] = render('<iframe height="40"></iframe><input>').children;
    await click(frame);
    await until(() => document.activeElement === frame);
    afterTest(() => window.focus());
    return () => click(field);
  },
  offscreen(game) {
    game.style.marginTop = '5000px';
    return () => (game.style.marginTop = '');
  },
  detached(game) {
    const { parentNode } = game;
    game.remove();
    return () => parentNode.append(game);
  },
};

export function phases(driver) {
  const { tag } = driver;
  const { markup, plain, ready, playing } = fixtures(driver);
  const ENTER = {
    ready() {},
    playing: start,
    paused: (game) => start(game).then(() => game.pause()),
    over: (game) => start(game).then(() => playOut(game)),
  };

  describe('methods', () => {
    for (const [phase, enter] of Object.entries(ENTER)) {
      const inPhase = async () => {
        const game = await ready();
        await enter(game);
        return game;
      };

      it(`while ${phase}: phase, the custom state and the snapshot agree`, async () => {
        const game = await inPhase();
        expect([game.phase, game.snapshot().phase]).to.eql([phase, phase]);
        expect(Object.keys(ENTER).filter((name) => game.matches(`:state(${name})`))).to.eql([phase]);
      });

      it(`while ${phase}: start() begins a new run`, async () => {
        const game = await inPhase();
        clock.advance(1);
        const log = logEvents();
        expect(await game.start()).to.equal(undefined);
        expect(game.snapshot()).to.include({ phase: 'playing', time: 0, score: 0 });
        expect(log.types).to.eql(['game-start']);
        expect(clock.pending).to.equal(1);
      });

      it(`while ${phase}: pause() and resume() act only where they make sense`, async () => {
        const game = await inPhase();
        const log = logEvents();
        const order = phase === 'playing' ? ['resume', 'pause', 'pause'] : ['pause', 'resume', 'resume'];
        for (const method of order) game[method]();
        expect(log.types).to.eql({ playing: ['game-pause'], paused: ['game-resume'] }[phase] ?? []);
        expect(game.phase).to.equal({ playing: 'paused', paused: 'playing' }[phase] ?? phase);
      });

      it(`while ${phase}: reset() goes back to the title screen`, async () => {
        const game = await inPhase();
        const log = logEvents();
        game.reset();
        expect(game).to.include({ phase: 'ready', score: 0 });
        expect(game.snapshot().entities).to.eql([]);
        expect(button(game, 'Play')).to.exist;
        expect(log.types).to.eql([]);
        expect(clock.pending).to.equal(0);
      });
    }

    it('phase, score and settings are read-only, and settings has no seed', async () => {
      const game = await plain();
      for (const name of ['phase', 'score', 'settings']) expect(Reflect.set(game, name, 1)).to.equal(false);
      Reflect.set(game.settings, 'timeLimit', 5);
      expect(game.settings).to.include({ timeLimit: driver.timeLimit }).and.not.have.property('seed');
    });

    it('start() and resume() leave focus alone outside a gesture', async () => {
      const game = await ready();
      const other = render('<button>Other</button>').firstChild;
      other.focus();
      await withoutGesture(async () => {
        await game.start();
        game.pause();
        game.resume();
      });
      expect(game.phase).to.equal('playing');
      expect(focused() === other).to.equal(true);
    });

    it('start() and resume() take focus in a gesture', async () => {
      const game = await ready();
      const other = render('<button>Other</button>').firstChild;
      for (const method of ['start', 'resume']) {
        other.onclick = () => game[method]();
        await click(other);
        await until(() => game.phase === 'playing');
        expect(document.activeElement === game, method).to.equal(true);
        game.pause();
      }
    });
  });

  describe('autostart', () => {
    it('starts once, when first visible, and takes no focus', async () => {
      const log = logEvents();
      const field = render('<input>').firstChild;
      await click(field);
      const game = await ready('autostart style="margin-top: 5000px"');
      await clock.realFrame();
      expect(game.phase).to.equal('ready');
      game.style.marginTop = '';
      await until(() => game.phase === 'playing');
      expect(focused() === field).to.equal(true);
      game.reset();
      game.parentNode.append(game);
      await clock.realFrame();
      expect(log.types).to.eql(['game-start']);
    });

    it('can be set later', async () => {
      const game = await ready();
      game.autostart = true;
      await until(() => game.phase === 'playing');
    });
  });

  describe('pausing', () => {
    for (const [reason, leave] of Object.entries(ABSENCES)) {
      it(`happens by itself (${reason}), and the run then waits`, async () => {
        const game = await playing();
        const log = logEvents(game);
        const comeBack = await leave(game);
        await until(() => game.phase === 'paused');
        await comeBack();
        await clock.realFrame();
        expect(log.of('game-pause').map((detail) => detail.reason)).to.eql([reason]);
        expect(game.phase).to.equal('paused');
        game.resume();
        expect(game.phase).to.equal('playing');
      });

      it(`happens at once to a run that starts so (${reason})`, async () => {
        const game = await ready();
        const log = logEvents(game);
        await leave(game);
        await withoutGesture(() => game.start());
        expect(log.types).to.eql(['game-start', 'game-pause']);
        expect(log.of('game-pause')[0].reason).to.equal(reason);
        expect(clock.pending).to.equal(0);
      });
    }

    it('does not end or pause a run whose element is moved', async () => {
      const game = await playing();
      const log = logEvents();
      clock.advance(1);
      render('').append(game);
      await clock.realFrame();
      clock.advance(1);
      expect(game.snapshot().time).to.be.closeTo(2, 0.02);
      expect(log.types).to.eql([]);
    });

    for (const key of ['Escape', 'p', 'P']) {
      it(`is what ${key} does`, async () => {
        const game = await playing();
        const log = logEvents();
        await sendKeys({ press: key });
        expect(game.phase).to.equal('paused');
        expect(log.of('game-pause')).to.eql([{ game: tag, time: 0, reason: 'player' }]);
      });
    }

    it('veils the field, stops time and discards input', async () => {
      const log = logEvents();
      const game = await playing('time-limit="1"');
      expect(part(game, 'veil')).to.not.exist;
      await press(game, 'Pause');
      expect(part(game, 'veil').getBoundingClientRect().toJSON()).to.eql(
        game.getBoundingClientRect().toJSON(),
      );
      const before = game.snapshot();
      await click(part(game, 'heading'));
      for (const key of [driver.heldKey, driver.key.name, '1']) await sendKeys({ press: key });
      clock.advance(2, 10);
      expect(game.snapshot()).to.eql(before);
      game.resume();
      clock.advance(2, 10);
      expect(log.of('game-over')[0].replay.actions).to.eql([]);
    });
  });

  describe('snapshot()', () => {
    it('is a plain copy in the common shape', async () => {
      const game = await plain(driver.crowded);
      const empty = game.snapshot();
      await start(game);
      clock.advance(3, 10);
      const snapshot = game.snapshot();
      expect(snapshot).to.include.keys('game', 'phase', 'time', 'score', 'health', 'field', 'entities');
      expect(empty).to.have.keys(Object.keys(snapshot));
      expect(snapshot).to.include({ game: tag, time: 3 });
      for (const entity of snapshot.entities)
        expect(entity).to.include.keys('id', 'kind', 'x', 'y', 'vx', 'vy');
      const copy = JSON.parse(JSON.stringify(snapshot));
      snapshot.field.width = snapshot.entities[0].x = -1;
      expect(game.snapshot()).to.eql(copy);
    });

    it('gives velocities in units per second, and never reuses an id', async () => {
      const game = await plain(driver.crowded);
      await start(game);
      const gone = new Set();
      let before = [];
      for (let frame = 0; frame < 100; frame++) {
        clock.frame(100);
        const { entities } = game.snapshot();
        expect(entities.filter(({ id }) => gone.has(id))).to.eql([]);
        for (const { id } of before) if (!entities.some((entity) => entity.id === id)) gone.add(id);
        before = entities;
      }
      expect(gone.size).to.be.above(0);
      clock.frame();
      const after = game.snapshot().entities.findLast((entity) => before.some(({ id }) => id === entity.id));
      const { x, y, vx, vy } = before.find(({ id }) => id === after.id);
      expect(Math.hypot(x + vx / 60 - after.x, y + vy / 60 - after.y)).to.be.below(0.5);
    });

    it('has a field of the same shape as the part "field", in any box', async () => {
      const game = render(markup('width="360" height="500"')).firstChild;
      await start(game);
      for (const [width, height] of [
        [700, 400],
        [280, 700],
      ]) {
        Object.assign(game, { width, height });
        await clock.realFrame();
        await nextTask();
        const { field } = game.snapshot();
        const [box, whole] = [part(game, 'field'), game].map((element) => element.getBoundingClientRect());
        const largest = Math.min(width / field.width, height / field.height);
        const scale = driver.fillsBox ? largest : box.width / field.width;
        const margins = [
          box.left - whole.left,
          box.top - whole.top,
          whole.right - box.right,
          whole.bottom - box.bottom,
        ];
        expect(Math.min(...margins), 'the field is inside').to.be.above(-1);
        expect(scale).to.be.above(largest / 2);
        expect(box.width).to.be.closeTo(field.width * scale, 1);
        expect(box.height).to.be.closeTo(field.height * scale, 1);
      }
    });
  });
}
