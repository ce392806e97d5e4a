import { expect } from '@open-wc/testing';
import '../../dist/arcade-lobby.js';
import '../../dist/jetpack-run.js';
import '../../dist/sky-bombardier.js';
import '../../dist/sling-shooter.js';
import '../../dist/whack-a-mole.js';
import { start } from '../contract/fixtures.js';
import { sweep } from '../contract/layout.js';
import { arrive, choose, push, useLobbies } from '../lobby/support/lobby.js';
import { axeViolations } from '../support/axe.js';
import { failRequests, restoreRequests, sendKeys, sendMouse, verifyInNode } from '../support/commands.js';
import {
  advanceUntil,
  afterTest,
  button,
  clock,
  finishAnimations,
  focused,
  logEvents,
  mount,
  nameOf,
  nextTask,
  part,
  parts,
  play,
  press,
  textOf,
  toPage,
  until,
} from '../support/game.js';

const sling = (attributes = '') => mount(`<sling-shooter seed="a" ${attributes}></sling-shooter>`);
const instructionsOf = (game) => game.shadowRoot.querySelector('.surface').getAttribute('aria-label');
const stored = (name) => JSON.parse(localStorage.getItem(`sling-shooter:${name}:default`));

async function openControls(game) {
  await press(game, 'Controls');
  await until(() => part(game, 'controls-panel'));
  finishAnimations(game);
}

/** In place of the browser's own, which only Chromium has. */
function useLayout(letters) {
  const keyboard = { getLayoutMap: async () => new Map(Object.entries(letters)) };
  Object.defineProperty(navigator, 'keyboard', { configurable: true, value: keyboard });
  afterTest(() => delete navigator.keyboard);
}

/** Every text that is written on a canvas until the test ends. */
function spyOnText() {
  const texts = [];
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      texts.push(text);
      fillText.call(this, text, ...place);
    };
    afterTest(() => (prototype.fillText = fillText));
  }
  return texts;
}

describe('controls', function () {
  this.timeout(60_000);
  useLobbies();

  describe('the Controls panel', () => {
    it('says when it cannot be loaded, and loads at the next press', async () => {
      const log = logEvents();
      afterTest(restoreRequests);
      await failRequests('/controls-panel-');
      const game = await sling();
      await press(game, 'Controls');
      await until(() => log.of('game-error').length);
      expect(log.of('game-error')[0].kind).to.equal('load');
      await restoreRequests();
      await openControls(game);
    });

    it('lists the mode’s keys in the player’s layout, on the title and while paused', async () => {
      useLayout({ KeyW: 'z', KeyA: 'q' });
      const game = await mount('<jetpack-run modes="classic dash"></jetpack-run>');
      await openControls(game);
      expect(parts(game, 'input').map(textOf)).to.include.members(['Left Q ←', 'Jetpack Z ↑', 'Pause Esc P']);
      expect([nameOf(focused()), button(game, 'Slower')]).to.eql(['Done', undefined]);
      await sendKeys({ press: 'Escape' });
      expect(nameOf(focused())).to.equal('Controls');

      await press(game, 'Dash');
      await play(game);
      game.pause();
      await openControls(game);
      expect(parts(game, 'input').map(textOf)).to.eql(['Jetpack Space Z ↑', 'Pause Esc P']);
      await sendKeys({ press: 'Escape' });
      expect([game.phase, nameOf(focused())]).to.eql(['paused', 'Controls']);
      await openControls(game);
      game.resume();
      game.pause();
      expect(part(game, 'pause-panel')).to.exist;
    });

    it('passes axe, and keeps Done in sight in any box', async () => {
      const game = await sling('assists');
      await openControls(game);
      expect(await axeViolations(game)).to.eql([]);
      // The assists scroll with the list.
      const faults = await sweep(game, 'Controls');
      expect(faults.filter((fault) => /Done|"Controls"|panel|broken|sticks out|44/.test(fault))).to.eql([]);
    });
  });

  describe('key-map', () => {
    it('replaces keys at once, P among them, and the hint follows', async () => {
      useLayout({});
      const game = await sling('key-map="shoot: KeyP; left: KeyJ"');
      await play(game);
      expect(textOf(part(game, 'hint'))).to.include('or aim with J and →, and shoot with P');
      expect(instructionsOf(game)).to.include('P shoots');
      for (const key of ['Space', 'ArrowLeft', 'p']) await sendKeys({ press: key });
      clock.advance(0.5);
      expect(game.phase).to.equal('playing');
      expect(game.replay().actions).to.eql([{ tick: 0, type: 'shoot', pullX: 0, pullY: 1 }]);
      // Firefox's driver presses the number pad's.
      game.keyMap = { shoot: ['Enter', 'NumpadEnter'] };
      await sendKeys({ press: 'Enter' });
      clock.frame();
      expect(game.replay().actions).to.have.length(2);
    });

    for (const [tag, mode, input, type] of [
      ['sling-shooter', 'quest', 'shoot', 'shoot'],
      ['whack-a-mole', 'rush', 'top', 'whack'],
      ['sky-bombardier', 'campaign', 'bomb', 'bomb'],
      ['jetpack-run', 'dash', 'thrust', 'hold'],
    ]) {
      it(`serves ${mode} too`, async () => {
        const game = await mount(`<${tag} seed="a" mode="${mode}" key-map="${input}: KeyF"></${tag}>`);
        await play(game);
        clock.advance(2, 10);
        for (const key of ['Space', 'w']) await sendKeys({ press: key });
        clock.advance(0.1);
        expect(game.replay().actions).to.eql([]);
        await sendKeys({ press: 'f' });
        clock.advance(0.1);
        expect(game.replay().actions[0].type).to.equal(type);
      });
    }

    it('that is wrong says why and what is accepted, and leaves the usual keys', async () => {
      const log = logEvents();
      const game = await sling('key-map="left: J; fire: F"');
      await play(game);
      const [{ attribute, message }] = await until(() => log.of('game-error').length && log.of('game-error'));
      expect(attribute).to.equal('key-map');
      expect(message).to.include('unknown input "fire"').and.include('left, right, up, down, shoot');
      expect(instructionsOf(game)).to.include('Left and right arrows aim');
    });
  });

  describe('the keys under the moles’ holes', () => {
    const OWN_LETTERS = `messages='{"keys": "ЙЦУФЫВЯЧС"}'`;
    for (const [whose, attributes, letters] of [
      ['the player’s', 'mode="classic"', 'AZEQSDWXC'],
      ['the host’s', `mode="classic" ${OWN_LETTERS}`, 'ЙЦУФЫВЯЧС'],
      ['key-map’s', `mode="rush" key-map="top: U" ${OWN_LETTERS}`, 'AUEQSDWXC'],
    ]) {
      it(`are ${whose}`, async () => {
        useLayout({ KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyZ: 'w' });
        const game = await mount(`<whack-a-mole seed="a" ${attributes}></whack-a-mole>`);
        await play(game);
        await sendKeys({ press: 's' });
        clock.frame();
        await nextTask();
        const texts = spyOnText();
        // Another font has every text drawn afresh.
        game.style.setProperty('--game-font', 'serif');
        await until(() => (clock.frame(), texts.length >= letters.length));
        expect(texts.join('')).to.include(letters);
      });
    }
  });

  describe('aim="tap"', () => {
    for (const mode of ['classic', 'arcade', 'daily', 'quest']) {
      it(`shoots through the place that is tapped, in ${mode}`, async () => {
        const game = await sling(`aim="tap" mode="${mode}"`);
        await play(game);
        expect(textOf(part(game, 'hint'))).to.match(/^Tap where/);
        advanceUntil(() => game.snapshot().sling.loaded, 10, 6);
        const { x, y } = game.snapshot().sling;
        await sendMouse({ type: 'click', position: toPage(game, { x: x + 90, y: y - 120 }) });
        advanceUntil(() => game.replay().actions.length, 1);
        const [{ pullX, pullY }] = game.replay().actions;
        expect(pullX).to.be.closeTo(-0.6, 0.011);
        expect(pullY).to.be.closeTo(0.8, 0.011);
      });
    }
  });

  describe('game-speed', () => {
    async function finish(game) {
      const log = logEvents(game);
      await sendKeys({ press: 'Space' });
      advanceUntil(() => game.phase === 'over', 60, 10);
      return log.of('game-over')[0];
    }

    it('slows the clock, leaves the replay as it is, and keeps its best score apart', async () => {
      const results = [];
      for (const speed of ['100%', '50%']) {
        const game = await mount(
          `<sky-bombardier seed="a" time-limit="15" game-speed="${speed}"></sky-bombardier>`,
        );
        expect(part(game, 'title-best')).to.not.exist;
        await play(game);
        clock.advance(speed === '50%' ? 2 : 1, 10);
        expect(game.replay().ticks).to.equal(60);
        results.push(await finish(game));
        expect(textOf(part(game, 'panel')).includes('Speed 50%')).to.equal(speed === '50%');
        game.remove();
      }
      const [full, slow] = results;
      expect([full.speed, slow.speed]).to.eql([1, 0.5]);
      expect(slow.replay).to.eql(full.replay);
      expect(
        (await verifyInNode(slow.replay, { game: 'sky-bombardier', seed: 'a', ...slow.replay.settings }))
          .score,
      )
        .to.equal(slow.score)
        .and.be.above(0);
      const [key, slowKey] = Object.keys(stored('sky-bombardier').best);
      expect(slowKey).to.equal(`${key}&gameSpeed=0.5`);
    });

    it('counts a run at the lowest speed that it had, even after a reload', async () => {
      const before = await sling('keep-run time-limit="2"');
      await play(before);
      for (const speed of [0.7, 1]) {
        before.gameSpeed = speed;
        clock.advance(0.3, 10);
      }
      before.remove();
      await nextTask();
      const game = await sling('keep-run time-limit="2"');
      await until(() => part(game, 'carry-on-button'));
      await press(game, 'Carry on');
      await until(() => game.phase === 'paused');
      game.resume();
      expect((await finish(game)).speed).to.equal(0.7);
    });

    it('is refused outside its range', async () => {
      const log = logEvents();
      const game = await sling('game-speed="40%"');
      await until(() => log.of('game-error').length);
      expect(log.of('game-error')[0].message).to.include('is out of range. It accepts 50% to 100%');
      expect(game.gameSpeed).to.equal(1);
    });
  });

  describe('assists', () => {
    const assistsOf = ({ gameSpeed, aim }) => [gameSpeed, aim];

    it('are remembered, but count only while they are allowed and the host has not set them', async () => {
      const game = await sling('assists');
      await openControls(game);
      for (const name of ['Faster', 'Slower', 'Slower', 'Tap']) await press(game, name);
      expect(assistsOf(game)).to.eql([0.8, 'tap']);
      expect(textOf(part(game, 'controls-panel')))
        .to.include('80%')
        .and.not.include('Drag back');
      game.assists = false;
      expect(assistsOf(game)).to.eql([1, 'drag']);
      game.assists = true;
      game.gameSpeed = '90%';
      expect(assistsOf(game)).to.eql([0.9, 'tap']);

      expect(assistsOf(await sling('assists'))).to.eql([0.8, 'tap']);
      expect(assistsOf(await sling('assists aim="drag"'))).to.eql([0.8, 'drag']);
      const forbidden = await sling();
      const log = logEvents(forbidden);
      await start(forbidden);
      forbidden.end();
      expect([forbidden.aim, forbidden.gameSpeed]).to.eql(['drag', 1]);
      expect(log.of('game-over')[0]).to.not.have.property('speed');

      const allowed = await sling('assists storage-key="other"');
      const later = logEvents(allowed);
      await start(allowed);
      allowed.end();
      expect(later.of('game-over')[0].speed).to.equal(1);
    });

    it('pass from a lobby to its games, unless a child has its own', async () => {
      const lobby = await arrive(
        'assists',
        '<whack-a-mole></whack-a-mole><sky-bombardier assists="off"></sky-bombardier>',
      );
      const allowed = [];
      for (const name of ['Sling Shooter', 'Sky Bombardier', 'Whack-a-Mole']) {
        if (allowed.length) await push(lobby, 'Games');
        allowed.push((await choose(lobby, name)).assists);
      }
      expect(allowed).to.eql([true, false, true]);
      lobby.assists = false;
      await nextTask();
      expect(lobby.firstChild.assists).to.equal(false);
    });
  });
});
