import { expect } from '@open-wc/testing';
import '../../../dist/sling-shooter.js';
import { createRun } from '../../../dist/headless.js';
import { fixtures, playOut } from '../../contract/fixtures.js';
import { itInChromium, sendKeys, touch } from '../../support/commands.js';
import {
  advanceUntil,
  afterTest,
  clock,
  dragSling,
  hold,
  holdCaution,
  letPressesSettle,
  logEvents,
  nextTask,
  part,
  play,
  press,
  release,
  slingDrag,
  useGames,
} from '../../support/game.js';
import { countPixels, pixelsAround } from '../../support/pixels.js';
import { sling as driver } from './driver.js';

const TOUCH = 'only its driver has a touch screen';
/** The one enemy stays above the field. */
const EMPTY = 'enemy-speed="1" spawn-interval="600"';

const { ready, playing } = fixtures(driver);
const shots = (game) => game.snapshot().entities.filter(({ kind }) => kind === 'projectile');
const isPainted = (game, at) => countPixels(pixelsAround(game, at, 2), (...[, , , alpha]) => alpha > 100) > 0;

/** Lets the shot that was just made fly, and returns where it was on each tick. */
function flight(game) {
  const path = [];
  for (clock.frame(); shots(game).length; clock.frame()) path.push(shots(game)[0]);
  return path;
}

/** Checks that the next shot leaves the rest point opposite to the pull, and flies in proportion to it. */
function expectShot(game, pull) {
  const { sling } = game.snapshot();
  const size = Math.hypot(pull.x, pull.y);
  const path = flight(game);
  const stride = sling.speed / 60;
  expect(path[0].x).to.be.closeTo(sling.x - (stride * pull.x) / size, 0.5);
  expect(path[0].y).to.be.closeTo(sling.y - (stride * pull.y) / size, 0.5);
  const flown = Math.hypot(path.at(-1).x - sling.x, path.at(-1).y - sling.y);
  expect(flown).to.be.closeTo(Math.min(1, size) * sling.range - stride / 2, stride);
}

async function holdKey(key, seconds) {
  await sendKeys({ down: key });
  clock.advance(seconds, 10);
  await sendKeys({ up: key });
}

async function swipe(from, to) {
  afterTest(touch.cancel);
  await touch.start(from);
  await touch.move(to);
  await touch.end();
}

describe('shooting', () => {
  useGames();

  for (const [input, drag, test] of [
    ['mouse', (from, to) => hold(from, to).then(release), it],
    ['finger', swipe, (title, body) => itInChromium(title, TOUCH, body)],
  ]) {
    describe(`with the ${input}`, () => {
      test('pulls from the rest point after a press anywhere on the pouch', async () => {
        const game = await playing(EMPTY);
        const { sling } = game.snapshot();
        const pull = { x: 0.25, y: 0.5 };
        const [onEdge] = slingDrag(game, pull, { x: sling.x - 18, y: sling.y + 8 });
        await drag(onEdge, slingDrag(game, pull)[1]);
        expectShot(game, pull);
      });

      test('pulls from where a press elsewhere began', async () => {
        const game = await playing(EMPTY);
        const pull = { x: -0.25, y: 0.75 };
        await drag(...slingDrag(game, pull, { x: 80, y: 200 }));
        expectShot(game, pull);
      });

      test('goes no further than a full pull', async () => {
        const game = await playing(EMPTY);
        const pull = { x: 0.68, y: 1.9 };
        await drag(...slingDrag(game, pull, { x: 100, y: 200 }));
        expectShot(game, pull);
      });

      test('takes a short pull, or a tap on the pouch’s edge, as a cancel', async () => {
        const game = await playing(EMPTY);
        const { sling } = game.snapshot();
        await drag(...slingDrag(game, { x: 0, y: 0.08 }));
        expect(flight(game)).to.eql([]);
        await drag(...slingDrag(game, { x: 0, y: 0 }, { x: sling.x, y: sling.y + 20 }));
        expect(flight(game)).to.eql([]);
        expect(game.snapshot().sling.loaded).to.equal(true);
      });

      test('drops a shot during the 0.3 s of reloading', async () => {
        const game = await playing(EMPTY);
        const shootAfter = async (ticks) => {
          clock.advance(ticks / 60);
          await drag(...slingDrag(game, { x: 0, y: 1 }));
        };
        await shootAfter(0);
        await shootAfter(17);
        clock.frame();
        expect(shots(game)).to.have.length(1);
        await shootAfter(0);
        clock.frame();
        expect(shots(game)).to.have.length(2);
      });
    });
  }

  it('is called off by a pause in the middle of a drag', async () => {
    const game = await playing(EMPTY);
    await hold(...slingDrag(game, { x: 0, y: 1 }));
    game.pause();
    game.resume();
    await release();
    clock.frame();
    expect(flight(game)).to.eql([]);
  });

  describe('with the keyboard', () => {
    async function shoot(game) {
      advanceUntil(() => game.snapshot().sling.loaded);
      await sendKeys({ press: 'Space' });
      return flight(game);
    }

    it('goes straight up at first, and left and right aim', async () => {
      const game = await playing(EMPTY);
      expect((await shoot(game))[0].vx).to.equal(0);
      await holdKey('ArrowLeft', 0.2);
      expect((await shoot(game))[0].vx).to.be.below(-100);
      await holdKey('ArrowRight', 0.4);
      const [{ vx }] = await shoot(game);
      expect(vx).to.be.above(100);
      expect((await shoot(game))[0].vx, 'the aim is kept').to.equal(vx);
    });

    it('sets the pull with up and down, never so low as to cancel', async () => {
      const game = await playing(EMPTY);
      const full = (await shoot(game)).length;
      await holdKey('ArrowDown', 2);
      expect((await shoot(game)).length).to.be.within(1, full / 4);
      await holdKey('ArrowUp', 2);
      expect(await shoot(game)).to.have.length(full);
    });

    it('shoots once for a press, however long', async () => {
      const log = logEvents();
      await playing(`${EMPTY} time-limit="2"`);
      await holdKey('Space', 2);
      expect(log.of('game-over')[0].replay.actions).to.have.length(1);
    });
  });

  describe('the guide', () => {
    const AIMS = {
      mouse: (game) => hold(...slingDrag(game, { x: 0.3, y: 0.55 })).then(() => release),
      keyboard: async () => {
        await holdKey('ArrowLeft', 0.2);
        await holdKey('ArrowDown', 0.3);
        return () => sendKeys({ press: 'Space' });
      },
    };

    for (const [input, aim] of Object.entries(AIMS)) {
      it(`shows the path that a shot by ${input} then takes, and no more`, async () => {
        // The same aim in two games: one shoots, and the other keeps its guide on show.
        const first = await playing(EMPTY);
        await (
          await aim(first)
        )();
        const path = flight(first).slice(3);
        first.remove();
        const game = await playing(EMPTY);
        await aim(game);
        clock.frame();
        const { x, y, vx, vy } = path.at(-1);
        expect(path.length).to.be.above(10);
        expect(path.filter((at) => !isPainted(game, at))).to.eql([]);
        expect(path.slice(0, -1).filter((at) => isPainted(game, { x: at.x + 14, y: at.y }))).to.eql([]);
        expect(isPainted(game, { x: x + vx / 20, y: y + vy / 20 })).to.equal(false);
      });
    }
  });

  describe('the first-run hint', () => {
    it('stays through a miss, and goes for good with the first hit', async () => {
      const game = await playing();
      await dragSling(game, { x: 0, y: 0.2 });
      flight(game);
      await nextTask();
      expect(part(game, 'hint')).to.exist;
      await driver.score(game);
      expect(part(game, 'hint')).to.not.exist;
      game.remove();
      expect(part(await playing(), 'hint')).to.not.exist;
    });

    it('comes back in the next run if there was no hit', async () => {
      const game = await playing();
      await playOut(game);
      await press(game, 'Play again');
      expect(part(game, 'hint')).to.exist;
    });
  });

  describe('the field', () => {
    for (const [attributes, width] of [
      ['', 360],
      ['width="600" height="480"', 800],
      ['width="200" height="800"', 280],
      ['width="1200" height="300"', 1280],
      ['width="600" height="480" field-width="400"', 400],
    ]) {
      it(`is ${width} wide with ${attributes || 'no attributes'}`, async () => {
        const game = await ready(attributes);
        expect(game.settings.fieldWidth).to.equal(width);
        await game.start();
        expect(game.snapshot().field).to.eql({ width, height: 640 });
        expect(game.snapshot().sling.x).to.equal(width / 2);
      });
    }

    it('is kept, and scaled, when the element is resized during a run', async () => {
      const game = await playing(EMPTY);
      const pull = { x: 0.25, y: 0.5 };
      for (const size of [
        { width: 900, height: 800 },
        { width: 300, height: 800 },
      ]) {
        Object.assign(game, size);
        await clock.realFrame();
        expect(game.snapshot()).to.nested.include({ phase: 'playing', 'field.width': 360 });
        await dragSling(game, pull);
        expectShot(game, pull);
        clock.advance(0.3);
      }
      await game.start();
      expect(game.snapshot().field.width).to.equal(280);
    });
  });

  it('takes a pull at the same spot as soon as a key ends a pause', async () => {
    const game = await playing(EMPTY);
    holdCaution();
    await dragSling(game, { x: 0, y: 1 });
    flight(game);
    await sendKeys({ press: 'Escape' });
    await sendKeys({ press: 'Escape' });
    await dragSling(game, { x: 0, y: 1 });
    clock.advance(0.1);
    expect(shots(game)).to.have.length(1);
  });

  it('gives the same run as its replay does headless', async () => {
    const log = logEvents(document, ['score', 'damage', 'game-over']);
    const game = await ready('width="500" height="600" difficulty="hard"');
    await play(game);
    await driver.score(game);
    game.pause();
    game.resume();
    letPressesSettle(document);
    await driver.score(game);
    await holdKey('ArrowRight', 0.3);
    await sendKeys({ press: 'Space' });
    await playOut(game);

    const [{ replay }] = log.of('game-over');
    const run = createRun(replay.game, { seed: replay.seed, ...replay.settings });
    const events = [];
    for (let tick = 0; tick < replay.ticks; tick++) {
      for (const { tick: due, ...action } of replay.actions) if (due === tick) run.act(action);
      events.push(...run.step(1).filter(({ type }) => type !== 'achievement'));
    }
    expect(replay.actions).to.have.length(3);
    expect(events).to.eql(log.events.map(({ type, detail }) => ({ type, ...detail })));
    expect(run.snapshot()).to.eql(game.snapshot());
  });
});
