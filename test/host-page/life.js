import { expect } from '@open-wc/testing';
import { collectGarbage, countListeners, itInChromium, sendKeys } from '../support/commands.js';
import { sizeIn } from '../support/driver.js';
import {
  advanceUntil,
  button,
  clock,
  logEvents,
  nextTask,
  part,
  press,
  render,
  until,
} from '../support/game.js';
import { clockOf, openPage } from './support/frames.js';
import {
  begin,
  create,
  embed,
  expectActions,
  expectRunning,
  expectSize,
  perform,
  playing,
} from './support/runs.js';
import { watchAudio } from './support/spies.js';

const SIDE_BY_SIDE = '<div class="here" style="display: flex"></div>';

export function lifeSuite(driver) {
  const { width, height } = driver.naturalSize;

  describe('Life', () => {
    it('starts once when added, removed and added in one task', async () => {
      const [box, game] = [render(''), create(driver, { autostart: '' })];
      const log = logEvents(game);
      box.append(game);
      game.remove();
      box.append(game);
      await until(() => game.phase === 'playing');
      await clock.realFrame();
      expectRunning(game);
      await perform(game, driver.gesture);
      expectActions(game, driver.gesture);
      expect(log.types.filter((type) => type.startsWith('game-'))).to.eql(['game-start', 'game-over']);
    });

    it('goes on when it is moved mid-run', async () => {
      const game = await playing(driver);
      const log = logEvents(game);
      clock.advance(0.5);
      const before = game.snapshot();
      render('').attachShadow({ mode: 'open' }).append(game);
      await clock.realFrame();
      expect(game.snapshot()).to.eql(before);
      expectRunning(game);
      expect(log.types).to.be.empty;
      await perform(game, driver.gesture);
      expectActions(game, driver.gesture);
    });

    it('pauses when removed, and can be resumed when it is back', async () => {
      const game = await playing(driver);
      const [log, home] = [logEvents(game), game.parentNode];
      game.remove();
      await nextTask();
      game.resume();
      expect(log.of('game-pause').map(({ reason }) => reason)).to.eql(['detached']);
      home.append(game);
      await clock.realFrame();
      await press(game, 'Resume');
      expectRunning(game);
    });

    it('answers every method before it is on a page', async () => {
      const game = create(driver);
      for (const method of ['pause', 'resume', 'reset', 'focus', 'snapshot', 'start']) await game[method]();
      expect([game.phase, clock.pending]).to.eql(['paused', 0]);
      render('').append(game);
      await clock.realFrame();
      expectSize(game, width, height);
      await press(game, 'Resume');
      expectRunning(game);
    });

    it('is cloned as a fresh game with the same settings', async () => {
      const game = await playing(driver, SIDE_BY_SIDE);
      game.innerHTML = '<pause-overlay></pause-overlay>';
      await nextTask();
      game.pause();
      const clone = game.parentNode.appendChild(game.cloneNode(true));
      await clock.realFrame();
      expect([clone.phase, clone.firstChild.hasAttribute('open')]).to.eql(['ready', false]);
      expect(clone.settings).to.eql(game.settings);
      expectRunning(await begin(clone));
      expect(game.phase).to.equal('paused');
    });

    it("runs on another window's frames once it is moved there, and can come back", async () => {
      const view = await openPage();
      const game = await playing(
        driver,
        '<div class="here" style="position: absolute; top: 0; left: 440px"></div>',
      );
      const home = game.parentNode;
      view.document.body.append(game);
      await clockOf(game).realFrame();
      expectSize(game, ...sizeIn(driver, view.document.body.clientWidth));
      expect(clock.pending).to.equal(0);
      expectRunning(game);
      await press(game, 'Pause');
      expect(button(game, 'Resume').offsetHeight, 'a styled button').to.be.at.least(44);
      game.width = 180;
      await clockOf(game).realFrame();
      expectSize(game, 180, Math.round((180 * height) / width));

      game.width = null;
      home.append(game);
      await clock.realFrame();
      expectSize(game, width, height);
      await press(game, 'Resume');
      await perform(game, driver.gesture);
      expectActions(game, driver.gesture);
    });

    it('pauses when its window closes, and plays on if it is taken out in time', async () => {
      const view = await openPage();
      const game = await begin(view.document.body.appendChild(create(driver)));
      // As a page does with a picture-in-picture window.
      view.addEventListener('pagehide', () => render('').append(game));
      view.frameElement.remove();
      await until(() => game.phase === 'paused');
      await clock.realFrame();
      await press(game, 'Resume');
      expectRunning(game);
    });

    it('waits in a document that has no window', async () => {
      const game = await playing(driver);
      const home = game.parentNode;
      document.implementation.createHTMLDocument().body.append(game);
      await until(() => game.phase === 'paused');
      home.append(game);
      await clock.realFrame();
      expectSize(game, width, height);
      await press(game, 'Resume');
      expectRunning(game);
    });

    it('follows a change of its id with a HUD elsewhere', async () => {
      const game = await playing(driver, '<score-hud for="later"></score-hud><div class="here"></div>');
      const hud = document.querySelector('score-hud');
      for (const [id, isServed] of [
        ['later', true],
        ['other', false],
      ]) {
        game.id = id;
        await nextTask();
        expect([!!part(hud, 'hud'), !part(game, 'hud')]).to.eql([isServed, isServed]);
      }
      expectRunning(game);
    });

    it('keeps the settings, input, sound and scores of several apart', async () => {
      const contexts = watchAudio();
      const { property, fallback } = driver.rule;
      const first = await embed(driver, SIDE_BY_SIDE);
      const second = first.parentNode.appendChild(create(driver, { muted: '' }));
      second[property] = fallback + 1;
      expect(first.settings[property]).to.not.equal(second.settings[property]);
      await begin(first);
      await begin(second);
      await sendKeys({ press: 'p' });
      expect([first.phase, second.phase, first.muted, contexts.length]).to.eql([
        'playing',
        'paused',
        false,
        1,
      ]);
      clock.advance(0.5);
      await driver.aimToScore(first);
      advanceUntil(() => first.score);
      first.remove();
      await press(second, 'Resume');
      expect(second.score).to.equal(0);
      await sendKeys({ press: driver.key.name });
      expectActions(second, driver.key);
    });

    itInChromium('leaves nothing behind after a hundred mounts', 'garbage collection', async () => {
      const contexts = watchAudio();
      const box = render('<score-hud for="guest"></score-hud><button>Mount</button><div></div>');
      const games = [];
      async function mountAndRemove(times) {
        // The click lets each run take focus and make sound.
        await press(box, 'Mount');
        for (let count = 0; count < times; count++) {
          const game = box.lastChild.appendChild(document.createElement(driver.tag));
          Object.assign(game, { id: count % 2 ? 'guest' : '', height: 120, noStorage: true });
          games.push(new WeakRef(game));
          if (count % 4) await game.start();
          clock.advance(0.05);
          if (count % 3 === 0) game.pause();
          game.remove();
        }
        await press(box, 'Mount');
        await clock.realFrame();
      }
      await mountAndRemove(4);
      const listeners = await countListeners();
      await mountAndRemove(100);
      expect(contexts).to.not.be.empty;
      expect(contexts.splice(0).filter(({ released }) => !released)).to.be.empty;
      expect(clock.pending).to.equal(0);
      // The browser lets go in its own time, so a leak shows as a timeout.
      await until(() => collectGarbage().then(() => !games.some((game) => game.deref())));
      await until(async () => (await countListeners()) <= listeners);
    }).timeout(90_000);
  });
}
