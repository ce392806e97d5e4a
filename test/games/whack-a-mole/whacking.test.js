import { expect } from '@open-wc/testing';
import '../../../dist/whack-a-mole.js';
import { fixtures } from '../../contract/fixtures.js';
import { collect } from '../../host-page/support/spies.js';
import { itInChromium, sendKeys, sendMouse, touch, verifyInNode } from '../../support/commands.js';
import {
  advanceUntil,
  afterTest,
  centreOf,
  clock,
  focused,
  logEvents,
  part,
  play,
  toPage,
  until,
  useGames,
} from '../../support/game.js';
import { countDifferences, pixelsAround } from '../../support/pixels.js';
import { clickAt, LETTERS, mole as driver, only } from './driver.js';

const TOUCH = 'real touches';
const HOLES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const { plain, playing } = fixtures(driver);

/** A run with a zombie in every hole. */
async function fullField(attributes = '') {
  const game = await playing(`${attributes} ${only('zombie')} spawn-interval="0.01"`);
  advanceUntil(() => game.snapshot().entities.length === 9);
  return game;
}

/** Runs the tick on which whacks land, and gives the hits that each hole's zombie has taken. */
function wounds(game) {
  clock.frame();
  return game.snapshot().entities.map(({ hitsLeft }) => 3 - hitsLeft);
}

const woundsIn = (...holes) => HOLES.map((hole) => holes.filter((other) => other === hole).length);

const placeOf = (game, hole) => toPage(game, game.snapshot().holes[hole]);

async function tap(position) {
  afterTest(touch.cancel);
  await touch.start(position);
  await touch.end();
}

/** Checks that `whack` reaches each hole in turn, and no other. */
async function expectEachHole(game, whack) {
  for (const hole of HOLES) {
    await whack(hole);
    expect(wounds(game), `hole ${hole}`).to.eql(woundsIn(...HOLES.slice(0, hole + 1)));
  }
}

describe('whacking', () => {
  useGames();

  describe('with the mouse', () => {
    for (const size of ['', 'width="280" height="500"', 'width="280" height="280"']) {
      it(`reaches each hole, which is at least 44 px wide, at ${size || 'the natural size'}`, async () => {
        const game = await fullField(size);
        expect(part(game, 'field').offsetWidth / 3).to.be.at.least(44);
        await expectEachHole(game, (hole) => clickAt(game, game.snapshot().holes[hole]));
      });
    }

    it('acts on the press, once, and not on the holes that a drag crosses', async () => {
      const game = await fullField();
      await sendMouse({ type: 'move', position: placeOf(game, 0) });
      await sendMouse({ type: 'down' });
      expect(wounds(game)).to.eql(woundsIn(0));
      await sendMouse({ type: 'move', position: placeOf(game, 8) });
      await sendMouse({ type: 'up' });
      expect(wounds(game)).to.eql(woundsIn(0));
    });

    it('is stunned by an empty hole, but not by the scenery or the panel', async () => {
      const game = await playing();
      const stunned = () => (clock.frame(), game.snapshot().stunned);
      await clickAt(game, { x: 240, y: -12 });
      await sendMouse({ type: 'click', position: centreOf(part(game, 'achievements')) });
      expect(stunned()).to.equal(false);
      expect(focused().role, 'the keys still work').to.equal('application');
      await clickAt(game, game.snapshot().holes[0]);
      expect(stunned()).to.equal(true);
    });
  });

  describe('by touch', () => {
    itInChromium('reaches each hole', TOUCH, async () => {
      const game = await fullField('width="320" height="568"');
      await expectEachHole(game, (hole) => tap(placeOf(game, hole)));
    });

    itInChromium('counts each of several fingers, while the others stay down', TOUCH, async () => {
      const game = await fullField();
      afterTest(touch.cancel);
      for (const hole of [0, 4, 8]) await touch.start(placeOf(game, hole), hole);
      expect(wounds(game)).to.eql(woundsIn(0, 4, 8));
      await touch.end(4);
      await touch.start(placeOf(game, 4), 4);
      expect(wounds(game)).to.eql(woundsIn(0, 4, 4, 8));
    });

    itInChromium('counts each of three quick taps once', TOUCH, async () => {
      const game = await fullField();
      const [ends, mousePresses] = [collect('touchend'), collect('mousedown')];
      for (let taps = 0; taps < 2; taps++) await tap(placeOf(game, 4));
      await until(() => ends.length === 2);
      expect(mousePresses, 'a claimed tap is not followed by mouse events').to.eql([]);
      expect(wounds(game)).to.eql(woundsIn(4, 4));
      await tap(placeOf(game, 4));
      clock.frame();
      expect([game.score, visualViewport.scale]).to.eql([400, 1]);
    });

    // Approximated: desktop browsers never zoom on a double tap, so this reads the style by which phones decide.
    it('lets no quick taps zoom the page, anywhere on the game, even as the round ends', async () => {
      const game = await playing('width="320" height="568" time-limit="1"');
      const mayZoom = (element) =>
        element === game ||
        (getComputedStyle(element).touchAction === 'auto' && mayZoom(element.parentElement ?? game));
      const targets = [centreOf(part(game, 'achievements')), ...HOLES.map((hole) => placeOf(game, hole))];
      for (const phase of ['playing', 'over']) {
        advanceUntil(() => game.phase === phase, 2, 10);
        await clock.realFrame();
        const zooming = targets.filter((position) => mayZoom(game.shadowRoot.elementFromPoint(...position)));
        expect(zooming, phase).to.eql([]);
      }
    });
  });

  describe('by keys', () => {
    it('has the letter block in the holes’ order', async () => {
      await expectEachHole(await fullField(), (hole) => sendKeys({ press: LETTERS[hole] }));
    });

    itInChromium('has the number pad in the holes’ order', 'only its driver names those keys', async () => {
      await expectEachHole(await fullField(), (hole) => sendKeys({ press: `Numpad${'789456123'[hole]}` }));
    });

    // Approximated: no driver can change the layout or Num Lock, so these are the events that such keyboards send.
    const LETTER_CODES = [...'QWEASDZXC'].map((letter) => `Key${letter}`);
    const PAD_CODES = [...'789456123'].map((digit) => `Numpad${digit}`);
    const KEYBOARDS = {
      'a French keyboard': [LETTER_CODES, 'azeqsdwxc'],
      'a Russian keyboard': [LETTER_CODES, 'йцуфывячс'],
      'a number pad without Num Lock': [
        PAD_CODES,
        'Home ArrowUp PageUp ArrowLeft Clear ArrowRight End ArrowDown PageDown'.split(' '),
      ],
    };
    for (const [keyboard, [codes, keys]] of Object.entries(KEYBOARDS)) {
      it(`goes by position on ${keyboard}`, async () => {
        await expectEachHole(await fullField(), (hole) => {
          const init = { code: codes[hole], key: keys[hole], bubbles: true, composed: true };
          for (const type of ['keydown', 'keyup']) focused().dispatchEvent(new KeyboardEvent(type, init));
        });
      });
    }

    it('leaves the row of digits alone', async () => {
      const game = await fullField();
      await sendKeys({ press: '5' });
      expect(wounds(game)).to.eql(woundsIn());
    });

    itInChromium('whacks once for a key that is held', 'only its driver repeats a key', async () => {
      const game = await fullField();
      for (const action of ['down', 'down', 'up']) await sendKeys({ [action]: 's' });
      expect(wounds(game)).to.eql(woundsIn(4));
    });
  });

  describe('a hit that does not kill', () => {
    for (const [variant, survives] of Object.entries({ fire: 1, zombie: 2 })) {
      it(`shows on a ${variant} mole at once, and for good`, async () => {
        // The twin gets no hits, so it shows how the mole would have looked at the same moment.
        const attributes = `${only(variant)} seed="b" show-time-scale="4" spawn-interval="60" width="500" height="400"`;
        const [game, twin] = [await plain(attributes), await plain(attributes)];
        for (const each of [game, twin]) await each.start();
        clock.advance(0.3, 10);
        const [mole] = game.snapshot().entities;
        const change = () => countDifferences(...[game, twin].map((each) => pixelsAround(each, mole, 50)));
        /** The mallet follows the mouse, so this takes it out of the picture. */
        const hit = async (each) => {
          await clickAt(each, mole);
          await sendMouse({ type: 'move', position: toPage(each, { x: 20, y: 460 }) });
        };
        await sendMouse({ type: 'move', position: toPage(game, { x: 20, y: 460 }) });
        await sendMouse({ type: 'move', position: toPage(twin, { x: 20, y: 460 }) });
        clock.advance(0.3, 10);
        expect(change()).to.be.below(10);

        for (let hits = 0; hits < survives; hits++) {
          await hit(game);
          clock.advance(2 / 60);
          expect(change(), 'the flinch').to.be.above(500);
          clock.advance(0.6, 10);
          expect(change(), 'the plaster').to.be.above(50);
          await hit(twin);
          clock.advance(0.6, 10);
          expect(change(), 'once both have it').to.be.below(10);
        }
        expect(game.score).to.equal(0);
      });
    }
  });

  it('gives a run that has the same score in Node', async () => {
    const log = logEvents();
    const game = await plain('seed="a" difficulty="hard" time-limit="12" muted width="320" height="568"');
    await play(game);
    for (let turn = 1; game.phase === 'playing'; turn++) {
      const { entities, holes } = game.snapshot();
      // Some whacks are wild, so that the mallet is stunned and others are dropped.
      const hole = turn % 9 ? (entities[0]?.hole ?? 0) : (turn / 9) % 9;
      await (turn % 2 ? sendKeys({ press: LETTERS[hole] }) : clickAt(game, holes[hole]));
      clock.frame(150);
    }
    const [{ replay, score, time, stats }] = log.of('game-over');
    const verdict = await verifyInNode(replay, {
      game: driver.tag,
      seed: 'a',
      difficulty: 'hard',
      timeLimit: 12,
    });
    expect(verdict, verdict.message).to.include({ ok: true, score, time });
    expect(stats.kills).to.be.above(10);
    expect(stats.whacks).to.be.above(stats.hits);
  }).timeout(60_000);
});
