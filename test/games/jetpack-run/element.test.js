import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../../dist/jetpack-run.js';
import { fixtures } from '../../contract/fixtures.js';
import { holdKey } from '../../host-page/support/runs.js';
import { itInChromium, sendKeys, sendMouse, touch } from '../../support/commands.js';
import {
  advanceUntil,
  afterTest,
  button,
  centreOf,
  clock,
  focused,
  hold as dragPointer,
  logEvents,
  mount,
  nextTask,
  part,
  parts,
  play,
  release,
  textOf,
  useGames,
} from '../../support/game.js';
import { careless, DIVE, hold, ofKind, playerOf, THROW } from './bots.js';
import { FLIGHT, jetpack as driver } from './driver.js';

const EMPTY = 'coin-rate="0" hazard-rate="0" power-up-rate="0"';
const PHONE = 'width="320" height="568"';
const TOUCH = 'real touches';

const pilot = (game) => playerOf(game.snapshot());

async function playing(attributes = `${EMPTY} time-limit="3"`) {
  const game = await mount(`<jetpack-run muted ${attributes}></jetpack-run><input>`);
  await play(game);
  return game;
}

/** Plays the run out, and returns its actions without their ticks. */
function recorded(game) {
  const log = logEvents(game);
  advanceUntil(() => game.phase === 'over', 5, 6);
  const { actions } = log.of('game-over')[0].replay;
  for (const action of actions) delete action.tick;
  return actions;
}

async function pressOn(element) {
  await sendMouse({ type: 'move', position: centreOf(element) });
  await sendMouse({ type: 'down' });
}

/** A key event that no driver can type: a repeat, or one from another layout. */
const fakeKey = (type, init) =>
  focused().dispatchEvent(
    new KeyboardEvent(type, { bubbles: true, composed: true, cancelable: true, ...init }),
  );

const tap = (control) => [hold(control), hold(control, false)];

describe('<jetpack-run>', () => {
  useGames();

  describe('keys', () => {
    const EVERYTHING = [...tap('left'), ...tap('right'), ...tap('thrust'), DIVE, THROW];

    for (const names of ['a d w s Space', 'ArrowLeft ArrowRight ArrowUp ArrowDown Space']) {
      it(`${names} walk, fly, dive and throw`, async () => {
        const game = await playing();
        for (const name of names.split(' ')) {
          await sendKeys({ press: name });
          clock.frame();
        }
        expect(recorded(game)).to.eql(EVERYTHING);
      });
    }

    it('go by position, not by letter', async () => {
      const game = await playing();
      // On a French keyboard.
      for (const init of [
        { key: 'z', code: 'KeyW' },
        { key: 'w', code: 'KeyZ' },
        { key: 'a', code: 'KeyQ' },
      ])
        for (const type of ['keydown', 'keyup']) fakeKey(type, init);
      expect(recorded(game)).to.eql(tap('thrust'));
    });

    it('hold a control until the last of two keys and a button lets go', async () => {
      const game = await playing();
      const releases = [await holdKey('d'), await holdKey('ArrowRight'), release];
      await pressOn(button(game, 'Right'));
      for (const letGo of releases) {
        clock.advance(0.5, 6);
        expect(pilot(game).vx).to.be.above(200);
        await letGo();
      }
      expect(recorded(game)).to.eql(tap('right'));
    });

    it('free the pilot from a magnet by four presses of dive, and not by holding it', async () => {
      const game = await playing('seed="5" coin-rate="0" hazard-rate="0.1" power-up-rate="0"');
      await holdKey('d');
      advanceUntil(() => pilot(game).state === 'held', 5, 6);
      const letGo = await holdKey('s');
      for (let repeats = 0; repeats < 8; repeats++) {
        fakeKey('keydown', { key: 's', code: 'KeyS', repeat: true });
        clock.frame(100);
      }
      await letGo();
      expect(ofKind(game.snapshot(), 'magnet')[0].grip).to.equal(3);
      for (const name of ['s', 'ArrowDown', 's']) {
        expect(pilot(game).state).to.equal('held');
        await sendKeys({ press: name });
        clock.frame();
      }
      expect(pilot(game).state).to.equal('free');
    });
  });

  describe('nothing stays held', () => {
    const HOLDS = {
      // Not two letters: WebKit's driver would only ever let go of the second.
      keys: async () => [await holdKey('d'), await holdKey('ArrowUp')],
      'a button': (game) => pressOn(button(game, 'Right')),
      'the field': (game) => pressOn(part(game, 'field')),
    };
    const BREAKS = {
      // A key that is still down afterwards goes on acting, so these let go of the keys on the way.
      'a pause': async (game, letGo) => [game.pause(), await letGo(), game.resume()],
      'a restart': (game, letGo) => game.start().then(letGo),
      'a move to another place': (game) => game.parentNode.prepend(game),
    };
    const cases = Object.keys(HOLDS).flatMap((held) => Object.entries(BREAKS).map((pair) => [held, ...pair]));
    cases.push(['keys', 'a blur', (game) => game.nextSibling.focus()]);

    for (const [held, name, interrupt] of cases) {
      it(`by ${held} after ${name}, and the controls still work`, async () => {
        const game = await playing(EMPTY);
        const keys = await HOLDS[held](game);
        clock.advance(0.5, 6);
        expect(pilot(game).vx).to.be.above(200);
        await interrupt(game, async () => {
          for (const letGo of held === 'keys' ? keys : []) await letGo();
        });
        clock.advance(1.5, 6);
        expect(pilot(game)).to.include({ vx: 0, y: 404 });
        if (held !== 'keys') await release();
        game.focus();
        const letGo = await holdKey('ArrowRight');
        clock.advance(0.5, 6);
        expect(pilot(game).vx).to.be.above(200);
        await letGo();
        clock.advance(1, 6);
        expect(pilot(game).vx).to.equal(0);
      });
    }
  });

  it('flies forward while the field is held', async () => {
    const game = await playing();
    await pressOn(part(game, 'field'));
    clock.advance(0.5, 6);
    expect(pilot(game).x).to.be.above(200);
    expect(pilot(game).y).to.be.below(300);
    await release();
    expect(recorded(game)).to.eql(FLIGHT);
  });

  for (const size of ['', 'width="844" height="390"', 'width="568" height="320"']) {
    it(`keeps its buttons beside the field, ${size || 'at its natural size'}`, async () => {
      const game = await playing(size);
      const field = part(game, 'field').getBoundingClientRect();
      const boxes = parts(game, 'pad-button').map((element) => element.getBoundingClientRect());
      for (const { right } of boxes.slice(0, 2)) expect(right).to.be.at.most(field.left);
      for (const { left } of boxes.slice(2)) expect(left).to.be.at.least(field.right);
      for (const { width } of boxes) expect(width).to.be.at.least(44);
    });
  }

  it("takes a step for a screen reader's click, which cannot be held", async () => {
    const game = await playing();
    const { x } = pilot(game);
    button(game, 'Right').click();
    clock.advance(1, 6);
    expect(pilot(game).x).to.be.above(x + 40);
    expect(pilot(game).vx).to.equal(0);
    button(game, 'Left').click();
    button(game, 'Left').click();
    clock.advance(1, 6);
    expect(pilot(game).x).to.be.closeTo(x, 5);
    expect(pilot(game).vx).to.equal(0);
  });

  describe('on an upright phone', () => {
    it('has five large buttons beneath the field, none over another', async () => {
      const game = await playing(PHONE);
      const boxes = parts(game, 'pad-button').map((element) => element.getBoundingClientRect());
      expect(boxes).to.have.length(5);
      boxes.forEach(({ left, top, width, height }, index) => {
        expect(Math.min(width, height)).to.be.at.least(44);
        expect(top).to.be.at.least(part(game, 'field').getBoundingClientRect().bottom);
        expect(left).to.be.at.least(boxes[index - 1]?.right ?? 0);
      });
    });

    itInChromium('moves, flies, throws and dives with several fingers at once', TOUCH, async () => {
      const game = await playing(`${PHONE} ${EMPTY} time-limit="3"`);
      const put = (name, finger) => touch.start(centreOf(button(game, name)), finger);
      afterTest(touch.cancel);
      await put('Right', 0);
      await put('Jetpack', 1);
      await put('Throw water', 2);
      clock.advance(0.5, 6);
      await touch.end(2);
      await touch.end(1);
      await put('Dive', 1);
      clock.advance(0.5, 6);
      expect(pilot(game).vx).to.be.above(200);
      await touch.end(1);
      await touch.end(0);
      const [right, thrust] = [tap('right'), tap('thrust')];
      expect(recorded(game)).to.eql([right[0], thrust[0], THROW, thrust[1], DIVE, right[1]]);
    });

    itInChromium('lets go of every finger that the system cancels', TOUCH, async () => {
      const game = await playing(`${PHONE} ${EMPTY} time-limit="3"`);
      afterTest(touch.cancel);
      await touch.start(centreOf(button(game, 'Left')), 0);
      await touch.start(centreOf(button(game, 'Jetpack')), 1);
      await touch.cancel();
      await clock.realFrame();
      expect(recorded(game)).to.have.deep.members([...tap('left'), ...tap('thrust')]);
    });
  });

  for (const size of ['', PHONE]) {
    it(`shows health at the top left and score at the top right, ${size || 'at its natural size'}`, async () => {
      const game = await playing(size);
      const box = game.getBoundingClientRect();
      const [health, score] = ['health', 'score'].map((name) => part(game, name).getBoundingClientRect());
      expect(textOf(part(game, 'health'))).to.equal('Health 100');
      expect(health.left - box.left).to.be.below(20);
      expect(score.right).to.be.above(box.left + box.width * 0.6);
      for (const { top } of [health, score]) expect(top - box.top).to.be.below(20);
    });
  }

  it('plays a run that verifies in Node', async () => {
    const options = { seed: 'browser', health: 1000, hazardRate: 3, powerUpRate: 3, timeLimit: 25 };
    const game = await playing(
      `${PHONE} seed="browser" health="1000" hazard-rate="3" power-up-rate="3" time-limit="25"`,
    );
    const log = logEvents(game);
    const kinds = new Set();
    await holdKey('d');
    let letGo;
    for (let turn = 0; game.phase === 'playing'; turn++) {
      const now = game.snapshot();
      for (const { kind } of now.entities) kinds.add(kind);
      const { down } = careless(now).find(({ control }) => control === 'thrust');
      if (down) letGo ??= await holdKey('w');
      else letGo = void (await letGo?.());
      if (playerOf(now).state === 'held') await sendKeys({ press: 's' });
      if (turn % 8 === 0) await sendKeys({ press: 'Space' });
      clock.frame(1000 / 6);
    }
    await nextTask();
    const [{ replay, score, stats }] = log.of('game-over');
    const text = JSON.stringify(replay);
    const verdict = await executeServerCommand('verify-in-node', {
      text,
      options: { game: 'jetpack-run', ...options },
    });
    expect(verdict, verdict.message).to.include({ ok: true, score });
    expect(stats.coins).to.be.above(0);
    expect([...kinds]).to.include.members(['fire-line', 'fire-beam', 'boomerang', 'ice-ball', 'balloon']);
  });

  it('teaches holding the field and then water, and keeps each lesson until it is learnt', async () => {
    const game = await fixtures(driver).playing();
    expect(textOf(part(game, 'hint'))).to.contain('Hold the cave');
    await driver.score(game);
    expect(textOf(part(game, 'hint'))).to.contain('water');
    await sendKeys({ press: 'Space' });
    await nextTask();
    expect(part(game, 'hint')).to.not.exist;
    game.remove();
    expect(part(await playing(), 'hint')).to.not.exist;
  });

  it('names the key for water where there is no button for it', async () => {
    const game = await fixtures(driver).playing();
    await driver.score(game);
    game.pad = 'off';
    await nextTask();
    expect(textOf(part(game, 'hint')))
      .to.contain('Press Space')
      .and.not.contain('button');
  });

  it('goes on running when D is held through a pause', async () => {
    const game = await playing();
    await holdKey('d');
    for (let presses = 0; presses < 2; presses++) await sendKeys({ press: 'p' });
    clock.advance(0.5, 10);
    expect(playerOf(game.snapshot()).vx).to.be.above(0);
  });

  it('turns when a thumb slides from Left to Right', async () => {
    const game = await playing();
    await dragPointer(...parts(game, 'pad-button').slice(0, 2).map(centreOf));
    clock.advance(0.5, 10);
    expect(playerOf(game.snapshot()).vx).to.be.above(0);
  });

  it('loads no Planck, and nothing of another game', async () => {
    await playing();
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    const files = [
      ...loaded.filter((name) => name.startsWith(`${location.origin}/dist/`)),
      '/dist/standalone/jetpack-run.js',
    ];
    expect(files.join()).to.include('play-jetpack-run');
    for (const file of files) {
      const code = await (await fetch(file)).text();
      expect(/planck|restitution|pullX|whack|zombie|bombardier|helicopter/i.exec(code)?.[0], file).to.equal(
        undefined,
      );
    }
  });
});
