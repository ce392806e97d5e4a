// What a host can put between the player's press and their run: waitUntil() and `locked`.
import { expect } from '@open-wc/testing';
import { axeViolations } from '../support/axe.js';
import { sendKeys } from '../support/commands.js';
import {
  afterTest,
  button,
  click,
  clock,
  finishAnimations,
  focused,
  logEvents,
  nextTask,
  part,
  play,
  press,
  render,
  textOf,
  until,
} from '../support/game.js';
import { fixtures, start } from './fixtures.js';

/** Has each `start-request` wait for a promise. Returns what settles them, in order. */
export function keepWaiting(target) {
  const waits = [];
  target.addEventListener('start-request', (event) => {
    event.waitUntil(new Promise((resolve, reject) => waits.push({ resolve, reject })));
  });
  return waits;
}

const statusOf = (game) => [...game.shadowRoot.querySelectorAll('[role=status]')].map(textOf);

export function starting(driver) {
  const { markup, ready, paused } = fixtures(driver);

  /** Each returns a game that has loaded, and the element that holds the button. */
  const PLACES = {
    Play: async () => {
      const game = await paused();
      game.reset();
      return { game, holder: game };
    },
    Restart: async () => {
      const game = await paused();
      return { game, holder: game };
    },
    'Restart, in an overlay elsewhere on the page': async () => {
      const [holder, game] = render(
        `<pause-overlay for="g"></pause-overlay>${markup('id="g" height="300"')}`,
      ).children;
      await start(game);
      game.pause();
      return { game, holder };
    },
    'Play again': async () => {
      const game = await paused();
      game.end();
      return { game, holder: game };
    },
  };

  /** Presses a place's button, and leaves it waiting. */
  async function waiting(place = 'Play') {
    const { game, holder } = await PLACES[place]();
    const waits = keepWaiting(holder);
    const log = logEvents(document, ['start-request', 'game-start']);
    await press(holder, place.split(',')[0]);
    return { game, holder, waits, log };
  }

  describe('waitUntil()', () => {
    for (const place of Object.keys(PLACES)) {
      it(`keeps ${place} busy, gives it back with an error, and starts with focus`, async () => {
        const { game, holder, waits, log } = await waiting(place);
        const busy = part(holder, 'busy');
        expect([textOf(busy), busy.ariaBusy, busy.ariaDisabled]).to.eql(['Loading…', 'true', 'true']);
        expect(statusOf(game)).to.include('Loading…');
        await click(busy);
        busy.focus();
        await sendKeys({ press: 'Enter' });
        expect(log.types).to.eql(['start-request']);

        waits[0].reject(new Error('<b>No</b> tickets left'));
        await nextTask();
        const error = part(holder, 'error');
        expect([textOf(error), error.role]).to.eql(['<b>No</b> tickets left', 'alert']);
        expect(focused() === button(holder, place.split(',')[0])).to.equal(true);
        expect(statusOf(game)).to.not.include('Loading…');

        await sendKeys({ press: 'Enter' });
        await nextTask();
        expect(part(holder, 'error')).to.equal(undefined);
        render('<input>').firstChild.focus({ preventScroll: true });
        game.seed = 'fetched';
        waits[1].resolve();
        await nextTask();
        expect(log.types).to.eql(['start-request', 'start-request', 'game-start']);
        expect(log.of('game-start')[0].seed).to.equal('fetched');
        expect([game.phase, focused().role]).to.eql(['playing', 'application']);
      });
    }

    it('waits for every listener’s promise, and for one that is added meanwhile', async () => {
      const { game } = await PLACES.Play();
      const [own, outer] = [keepWaiting(game), keepWaiting(game.parentNode)];
      const log = logEvents(game, ['start-request']);
      await press(game, 'Play');
      let finish;
      log.events[0].waitUntil(new Promise((resolve) => (finish = resolve)));
      for (const resolve of [own[0].resolve, outer[0].resolve, finish]) {
        expect(game.phase).to.equal('ready');
        resolve();
        await nextTask();
      }
      expect(game.phase).to.equal('playing');
    });

    it('shows the first rejection at once, or a stock line if it has no message', async () => {
      const { game } = await PLACES.Play();
      const [own, outer] = [keepWaiting(game), keepWaiting(game.parentNode)];
      const stock = 'The game could not be started.';
      for (const [reason, text] of [
        ['Sold out', 'Sold out'],
        [undefined, stock],
        [{ message: {} }, stock],
      ]) {
        await press(game, 'Play');
        own.pop().reject(reason);
        await nextTask();
        expect(textOf(part(game, 'error'))).to.equal(text);
        outer.pop().resolve();
        await nextTask();
        expect(game.phase).to.equal('ready');
      }
    });

    it('throws when it is too late, or is given a function', async () => {
      const { game } = await PLACES.Play();
      const log = logEvents(game, ['start-request']);
      let mistake;
      game.addEventListener('start-request', (event) => {
        try {
          event.waitUntil(async () => {});
        } catch (error) {
          mistake = error;
        }
      });
      await press(game, 'Play');
      expect(mistake.message).to.include('not a function');
      expect(() => log.events[0].waitUntil(Promise.resolve())).to.throw(DOMException, 'too late');
    });

    it('does nothing for a request that is cancelled', async () => {
      const { game } = await PLACES.Play();
      const waits = keepWaiting(game);
      game.parentNode.addEventListener('start-request', (event) => event.preventDefault());
      await press(game, 'Play');
      await press(game, 'Play');
      waits[0].resolve();
      waits[1].reject(new Error('Unseen'));
      await nextTask();
      expect([game.phase, part(game, 'error')]).to.eql(['ready', undefined]);
    });

    const INTERRUPTIONS = {
      'start()': { act: (game) => game.start(), starts: 1 },
      'reset()': { act: (game) => game.reset(), starts: 0 },
      Resume: { act: (game) => press(game, 'Resume'), starts: 0 },
      removal: {
        async act(game) {
          const box = game.parentNode;
          game.remove();
          await nextTask();
          box.append(game);
        },
        starts: 0,
      },
    };
    for (const [name, { act, starts }] of Object.entries(INTERRUPTIONS)) {
      it(`is given up at ${name}`, async () => {
        const { game, waits, log } = await waiting('Restart');
        await act(game);
        await nextTask();
        expect(part(game, 'busy')).to.equal(undefined);
        waits[0].resolve();
        await nextTask();
        expect(log.of('game-start')).to.have.length(starts);
      });
    }

    it('starts once when the listener calls start() too', async () => {
      const { game } = await PLACES.Play();
      const log = logEvents();
      game.addEventListener('start-request', (event) => event.waitUntil(game.start()));
      await press(game, 'Play');
      expect(log.types).to.eql(['game-start']);
    });

    it('goes on through a move, end() and a lock, as when the last ticket is spent', async () => {
      const { game, waits } = await waiting('Restart');
      render('').append(game);
      game.end();
      game.locked = 'That was your last';
      await nextTask();
      expect(textOf(part(game, 'busy'))).to.equal('Loading…');
      waits[0].resolve();
      await nextTask();
      expect(game.phase).to.equal('playing');
    });

    it('starts paused if the player has left the window meanwhile', async () => {
      const { game, waits } = await waiting();
      const log = logEvents();
      document.hasFocus = () => false;
      afterTest(() => delete document.hasFocus);
      waits[0].resolve();
      await nextTask();
      expect([game.phase, log.of('game-pause')[0].reason]).to.eql(['paused', 'blur']);
    });

    it('passes axe while busy, after an error and when locked', async () => {
      const { game, waits } = await waiting('Play again');
      for (const next of [() => waits[0].reject(new Error('No')), () => (game.locked = true), () => {}]) {
        finishAnimations(game);
        expect(await axeViolations(game)).to.eql([]);
        next();
        await nextTask();
      }
    });
  });

  describe('locked', () => {
    for (const [place, create] of Object.entries(PLACES)) {
      it(`shows its text in place of ${place}, keeps focus and sends nothing`, async () => {
        const name = place.split(',')[0];
        const { game, holder } = await create();
        const log = logEvents(document, ['start-request', 'game-start']);
        button(holder, name).focus();
        game.setAttribute('locked', 'Come back <b>tomorrow</b>');
        await nextTask();
        const lock = part(holder, 'locked');
        expect([textOf(lock), button(holder, name)]).to.eql(['Come back <b>tomorrow</b>', undefined]);
        expect([focused() === lock, lock.ariaDisabled]).to.eql([true, 'true']);
        await sendKeys({ press: 'Enter' });
        await click(lock);
        expect(log.types).to.eql([]);
        game.setAttribute('locked', 'false');
        await nextTask();
        await press(holder, name);
        expect(log.types).to.eql(['start-request', 'game-start']);
      });
    }

    it('has a stock line, and takes what a framework writes', async () => {
      const game = await ready('locked');
      const stock = 'Not available right now';
      expect([game.locked, textOf(part(game, 'locked'))]).to.eql([true, stock]);
      for (const [written, read, text] of [
        [false, false],
        [true, true, stock],
        [' Off ', false],
        ['true', true, stock],
        [null, false],
        [' Closed ', 'Closed', 'Closed'],
      ]) {
        game.locked = written;
        await nextTask();
        const lock = part(game, 'locked');
        expect([game.locked, lock && textOf(lock)], String(written)).to.eql([read, text]);
      }
    });

    it('leaves a run alone, takes focus on its result, and lets start() begin another', async () => {
      const game = await ready();
      await play(game);
      game.locked = true;
      await sendKeys({ press: 'Escape' });
      await press(game, 'Resume');
      game.end();
      expect(focused() === part(game, 'locked')).to.equal(true);
      await game.start();
      expect(game.phase).to.equal('playing');
    });

    it('holds autostart back until it is lifted', async () => {
      const game = await ready('autostart locked');
      await clock.realFrame();
      expect([game.phase, part(game, 'busy')]).to.eql(['ready', undefined]);
      game.locked = false;
      await until(() => game.phase === 'playing');
    });
  });
}
