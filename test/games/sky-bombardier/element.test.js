import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../../dist/sky-bombardier.js';
import { keepWaiting } from '../../contract/starting.js';
import { replace } from '../../host-page/support/spies.js';
import { itInChromium, sendKeys, sendMouse, touch } from '../../support/commands.js';
import {
  advanceUntil,
  afterTest,
  button,
  centreOf,
  clock,
  finishAnimations,
  focused,
  logEvents,
  mount,
  nextTask,
  part,
  parts,
  play,
  press,
  textOf,
  toPage,
  useGames,
  warnings,
} from '../../support/game.js';
import { aimer, ofKind } from './bots.js';
import { bomber as driver } from './driver.js';
import { flyToEnd } from './pilot.js';

const PHONE = 'width="320" height="568"';
const QUICK_WIN = 'bombs="99" spawn-interval="600"';
const READOUTS = ['blocks', 'city', 'score', 'health', 'bombs', 'missiles'];

const CONTROLS = [
  { key: 'ArrowUp', name: 'Nudge up', action: { type: 'nudge', direction: 'up' } },
  { key: 'ArrowDown', name: 'Nudge down', action: { type: 'nudge', direction: 'down' } },
  { key: 'ArrowRight', name: 'Fire a missile', action: { type: 'missile' } },
  { key: 'Space', name: 'Drop a bomb', action: { type: 'bomb' } },
];

const ready = (attributes = '') =>
  mount(`<sky-bombardier ${attributes} ${PHONE} seed="a" muted></sky-bombardier>`);

async function playing(attributes) {
  const game = await ready(attributes);
  await play(game);
  return game;
}

/** What a short run records of the input. */
async function recorded(input) {
  const log = logEvents();
  const game = await playing('time-limit="2"');
  await input(game);
  advanceUntil(() => game.phase === 'over', 3, 6);
  return log.of('game-over')[0].replay.actions;
}

const boxOf = (element) => element.getBoundingClientRect();

describe('<sky-bombardier>', () => {
  useGames();
  afterEach(() => expect(warnings).to.eql([]));

  describe('input', () => {
    for (const { key, name, action } of CONTROLS) {
      it(`acts on ${key}`, async () =>
        expect(await recorded(() => sendKeys({ press: key }))).to.eql([{ tick: 0, ...action }]));

      it(`acts on "${name}", and leaves the focus on the field`, async () => {
        const actions = await recorded(async (game) => {
          const before = focused();
          await press(game, name);
          expect(focused() === before).to.equal(true);
        });
        expect(actions).to.eql([{ tick: 0, ...action }]);
      });
    }

    it('drops one bomb for a key that is held', async () => {
      const actions = await recorded(async () => {
        for (let repeat = 0; repeat < 3; repeat++) {
          await sendKeys({ down: 'Space' });
          clock.advance(0.3);
        }
        await sendKeys({ up: 'Space' });
      });
      expect(actions).to.eql([{ tick: 0, type: 'bomb' }]);
    });

    it('drops a bomb at a press on the field', async () => {
      const click = (game) => sendMouse({ type: 'click', position: toPage(game, { x: 400, y: 300 }) });
      expect(await recorded(click)).to.eql([{ tick: 0, type: 'bomb' }]);
    });

    it('has nothing to press while paused', async () => {
      const actions = await recorded(async (game) => {
        const position = centreOf(button(game, 'Drop a bomb'));
        await sendKeys({ press: 'Escape' });
        await sendKeys({ press: 'ArrowRight' });
        await sendMouse({ type: 'click', position });
        game.resume();
      });
      expect(actions).to.eql([]);
    });

    itInChromium('acts on a second finger while the first is down', 'needs real touch', async () => {
      afterTest(touch.cancel);
      const actions = await recorded(async (game) => {
        const [up, missile, bomb] = ['Nudge up', 'Fire a missile', 'Drop a bomb'].map((name) =>
          centreOf(button(game, name)),
        );
        await touch.start(up);
        for (const position of [missile, bomb, toPage(game, { x: 400, y: 300 })]) {
          await touch.start(position, 1);
          clock.advance(0.25);
          await touch.end(1);
        }
        await touch.end();
      });
      expect(actions).to.eql([
        { tick: 0, type: 'nudge', direction: 'up' },
        { tick: 0, type: 'missile' },
        { tick: 15, type: 'bomb' },
        { tick: 30, type: 'bomb' },
      ]);
    });
  });

  describe('the bar', () => {
    async function bar(game) {
      await nextTask();
      return parts(game, 'readout').map(textOf);
    }

    it('counts bombs, missiles and blocks down, and is refilled at the next pass', async () => {
      const game = await playing('city="2" bombs="5" missiles="2" spawn-interval="600"');
      const { totalBlocks: total } = game.snapshot();
      const showing = (blocks, score, bombs, missiles) => [
        `Blocks ${blocks}/${total}`,
        'City Gloomby (2)',
        `Score ${score}`,
        'Energy 100',
        `Bombs ${bombs}`,
        `Missiles ${missiles}`,
      ];
      expect(await bar(game)).to.eql(showing(total, 0, 5, 2));

      const [target] = ofKind(game.snapshot(), 'building');
      advanceUntil(() => ofKind(game.snapshot(), 'helicopter')[0].x >= target.x);
      for (const key of ['Space', 'ArrowRight']) await sendKeys({ press: key });
      clock.frame();
      expect(await bar(game)).to.eql(showing(total, 0, 4, 1));
      advanceUntil(() => game.score, 2, 6);
      expect(await bar(game)).to.eql(showing(total - 2, 20, 4, 1));
      advanceUntil(() => game.snapshot().pass === 2, 10, 6);
      expect(await bar(game)).to.eql(showing(total - 2, 30, 5, 2));
    });

    it('counts energy down', async () => {
      const game = await playing('spawn-interval="0.2"');
      advanceUntil(() => game.snapshot().health < 100, 30, 6);
      expect(await bar(game)).to.include('Energy 85');
    });

    const SIZES = ['280x500', '320x568', '768x1024', '400x300', '640x480', '667x375', '844x390', '900x560'];
    for (const [width, height] of SIZES.map((size) => size.split('x'))) {
      it(`holds its text, beneath the field and the buttons, at ${width} × ${height}`, async () => {
        const game = await ready(
          `city="99" energy="1000" style="width: ${width}px; height: ${height}px; max-width: none"`,
        );
        await game.start();
        await nextTask();
        finishAnimations(game);
        const pad = parts(game, 'pad-button').map(boxOf);
        const lowest = Math.max(boxOf(part(game, 'field')).bottom, ...pad.map(({ bottom }) => bottom));
        expect(Math.min(...pad.map((box) => box.width))).to.be.at.least(44);
        for (const name of READOUTS) {
          const [tile, text] = [part(game, name), part(game, name).lastElementChild].map(boxOf);
          expect(tile.top, name).to.be.at.least(lowest - 1);
          expect(tile.right, name).to.be.at.most(boxOf(game).right);
          expect(text.width, name).to.be.at.most(tile.width);
        }
      });
    }
  });

  describe('the screens', () => {
    it('explain the goal and each control at the opening', async () => {
      const legend = textOf(part(await ready(), 'legend'));
      expect(legend).to.match(/Flatten the city.*Nudge ?↑ ↓ ?Missile ?→ ?Bomb ?Space/);
    });

    for (const [reason, heading, attributes, bot] of [
      ['crash', 'You hit a building', 'city="99" energy="0"', () => []],
      ['health', 'Out of energy', 'energy="15" spawn-interval="0.2"', () => []],
      ['victory', 'City flattened!', QUICK_WIN, aimer],
    ]) {
      it(`say "${heading}", show the score and offer to play again`, async () => {
        const log = logEvents();
        const game = await playing(attributes);
        await flyToEnd(game, bot);
        expect(log.of('game-over').map((detail) => detail.reason)).to.eql([reason]);
        expect(textOf(part(game, 'heading'))).to.equal(heading);
        expect(textOf(part(game, 'final-score'))).to.equal(`Score ${game.score.toLocaleString('en')}`);
        expect(Boolean(button(game, 'Next city'))).to.equal(reason === 'victory');
        const { city } = game.snapshot();
        await press(game, 'Play again');
        expect(game.snapshot()).to.include({ phase: 'playing', score: 0, pass: 1, city });
      });
    }
  });

  it('shows a crash before the result covers it', async () => {
    const game = await playing('city="99" energy="0"');
    await flyToEnd(game, () => []);
    const covers = [part(game, 'veil'), part(game, 'game-over-panel').parentElement];
    const opacities = () => covers.map((cover) => getComputedStyle(cover).opacity);
    for (const animation of covers.flatMap((cover) => cover.getAnimations())) {
      animation.pause();
      animation.currentTime = 700;
    }
    expect(opacities()).to.eql(['0', '0']);
    finishAnimations(game);
    expect(opacities()).to.eql(['1', '1']);
  });

  it('does not skip a crash for Enter', async () => {
    const game = await playing('city="99" energy="0"');
    await flyToEnd(game, () => []);
    for (const animation of button(game, 'Play again').getAnimations()) {
      animation.pause();
      animation.currentTime = 100;
    }
    await sendKeys({ press: 'Enter' });
    expect(game.phase).to.equal('over');
    finishAnimations(game);
    await sendKeys({ press: 'Enter' });
    expect(game.phase).to.equal('playing');
  });

  it('plays the same tune for a victory whether or not it is a record', async () => {
    const pitches = [];
    const { setValueAtTime } = AudioParam.prototype;
    replace(AudioParam.prototype, 'setValueAtTime', function (value, time) {
      if (value) pitches.push(value);
      return setValueAtTime.call(this, value, time);
    });
    const game = await playing(QUICK_WIN);
    await flyToEnd(game);
    const record = pitches.slice(-4);
    await press(game, 'Play again');
    clock.frame();
    await flyToEnd(game);
    expect([textOf(part(game, 'final-best')), pitches.slice(-4)]).to.eql([`Best ${game.score}`, record]);
  });

  it('keeps its lesson through the points that a pass earns, until a bomb has hit', async () => {
    const game = await playing();
    advanceUntil(() => game.score > 0, 30, 6);
    await nextTask();
    expect(part(game, 'hint')).to.exist;
    await driver.score(game);
    expect(part(game, 'hint')).to.not.exist;
  });

  describe('the choice of city', () => {
    const picked = (game) => textOf(parts(game, 'picker').at(-1));
    const refuse = (game) => game.addEventListener('config-request', (event) => event.preventDefault());

    async function won(attributes = '') {
      const game = await playing(`${attributes} ${QUICK_WIN}`);
      await flyToEnd(game);
      expect(textOf(part(game, 'heading'))).to.equal('City flattened!');
      return game;
    }

    it('goes round from 1 to 99 on the title screen, and is played and remembered', async () => {
      const log = logEvents(document, ['config-request']);
      const game = await ready();
      for (const [name, city] of [
        ['Previous city', 99],
        ['Next city', 1],
        ['Next city', 2],
      ]) {
        await press(game, name);
        expect(picked(game)).to.equal(`City ${city}`);
        expect(log.of('config-request').at(-1)).to.include({ attribute: 'city', value: String(city) });
      }
      await play(game);
      expect(game.snapshot().city).to.equal(2);
      expect(game.hasAttribute('city')).to.equal(false);
      game.remove();
      expect(picked(await ready())).to.equal('City 2');
    });

    it('moves on after a victory, with a best score for each city', async () => {
      const log = logEvents();
      const game = await won();
      const { score } = game;
      await press(game, 'Next city');
      expect(game.snapshot()).to.include({ phase: 'playing', city: 2, score: 0 });
      await flyToEnd(game, () => []);
      expect(game.score).to.be.within(1, score - 1);
      expect(log.of('game-over').map(({ best }) => best)).to.eql([score, game.score]);
      game.remove();

      const later = await ready(QUICK_WIN);
      expect(picked(later)).to.equal('City 2');
      await press(later, 'Previous city');
      await play(later);
      await flyToEnd(later, () => []);
      expect(log.of('game-over').at(-1).best).to.equal(score);
    });

    it('is the next city on the visit after a victory, while Play again stays', async () => {
      const game = await won();
      await press(game, 'Play again');
      expect(game.snapshot().city).to.equal(1);
      game.remove();
      expect(picked(await ready())).to.equal('City 2');
    });

    it('waits for the page, and is put back for Play again if the page refuses', async () => {
      const game = await won();
      const waits = keepWaiting(game);
      const log = logEvents(game, ['config-request', 'start-request']);
      await press(game, 'Next city');
      await press(game, 'Loading…');
      await press(game, 'Play again');
      expect(log.types).to.eql(['config-request', 'start-request']);
      waits[0].reject(new Error('Not now'));
      await nextTask();
      await press(game, 'Play again');
      expect(Boolean(button(game, 'Next city'))).to.equal(true);
      waits[1].resolve();
      await nextTask();
      expect(game.snapshot()).to.include({ phase: 'playing', city: 1 });
    });

    it('is locked with Play again, under one line', async () => {
      const game = await won();
      const log = logEvents(game, ['config-request', 'start-request']);
      game.locked = 'Closed';
      await nextTask();
      expect([parts(game, 'locked').length, parts(game, 'button').map(textOf)]).to.eql([1, ['Menu']]);
      await press(game, 'Closed');
      expect(log.types).to.eql([]);
    });

    it('stays as it is when the page cancels the request', async () => {
      const game = await ready(QUICK_WIN);
      refuse(game);
      await press(game, 'Next city');
      expect(picked(game)).to.equal('City 1');
      await play(game);
      await flyToEnd(game);
      await press(game, 'Next city');
      expect(game.snapshot()).to.include({ phase: 'over', city: 1 });
    });

    it('is not offered when `city` is set', async () => {
      const game = await won('city="1"');
      expect(Boolean(button(game, 'Next city'))).to.equal(false);
      await press(game, 'Menu');
      expect(Boolean(button(game, 'Next city') ?? button(game, 'Previous city'))).to.equal(false);
    });

    it('ends at the last city', async () => {
      const game = await ready(QUICK_WIN);
      await press(game, 'Previous city');
      await play(game);
      await flyToEnd(game);
      expect(textOf(part(game, 'heading'))).to.equal('The last city has fallen!');
      expect(Boolean(button(game, 'Next city'))).to.equal(false);
    });
  });

  it('plays a run that has the same score in Node', async () => {
    const log = logEvents();
    const game = await playing('city="40"');
    const weave = ({ time }) => ({ type: 'nudge', direction: time % 4 < 2 ? 'up' : 'down' });
    await flyToEnd(game, (snapshot) => [...aimer(snapshot), weave(snapshot)]);
    const [{ replay, score, time, stats }] = log.of('game-over');
    const verdict = await executeServerCommand('verify-in-node', {
      text: JSON.stringify(replay),
      options: { game: 'sky-bombardier', seed: 'a', city: 40 },
    });
    expect(verdict, verdict.message).to.include({ ok: true, score, time });
    expect(Math.min(stats.hits, stats.monsters)).to.be.above(3);
  });

  it('carries no physics engine and no other game', async () => {
    await playing();
    const isBuilt = (url) => new URL(url).pathname.startsWith('/dist/');
    const loaded = performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter(isBuilt);
    const read = async (url) => (await fetch(url)).text();
    // Planck's bodies are "dynamic", and that string survives minifying.
    const FOREIGN = /planck|\bdynamic\b(?!-resolution)|maxPull|zombie|jetpack/i;
    expect(/\bdynamic\b/.test(await read('/dist/standalone/sling-shooter.js'))).to.equal(true);
    for (const urls of [loaded, ['/dist/standalone/sky-bombardier.js']]) {
      const code = (await Promise.all(urls.map(read))).join('');
      expect(code.includes('Duskport')).to.equal(true);
      expect(code.match(FOREIGN)?.[0]).to.equal(undefined);
    }
  });
});
