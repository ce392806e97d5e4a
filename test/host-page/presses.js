// One press does one thing: a press that was meant for one screen never acts on the next.
import { expect } from '@open-wc/testing';
import { itInChromium, sendKeys, sendMouse, touch } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import {
  afterTest,
  button,
  centreOf,
  click,
  clock,
  finishAnimations,
  holdCaution,
  isShown,
  letPressesSettle,
  logEvents,
  nextTask,
  part,
  press,
  REQUESTS,
} from '../support/game.js';
import {
  embed,
  expectActions,
  finish,
  holdKey,
  locate,
  perform,
  playing,
  RUN_LENGTH,
} from './support/runs.js';
import { collect, listen } from './support/spies.js';

const clickAt = (position) => sendMouse({ type: 'click', position }).then(nextTask);

export function pressesSuite(driver) {
  const { key, heldKey } = driver;

  /** A game whose code has arrived, so that each press changes its screen at once. */
  async function loaded(markup) {
    const game = await embed(driver, markup);
    await game.start();
    game.reset();
    holdCaution();
    return game;
  }

  describe('Presses', () => {
    it('takes a double tap on Play as one press', async () => {
      const game = await loaded();
      const position = centreOf(button(game, 'Play'));
      const reached = [];
      await clickAt(position);
      listen(game.shadowRoot, 'pointerdown', (event) => reached.push(event), true);
      await clickAt(position);
      expect(reached).to.be.empty;
      expectActions(game, { actions: [] });
    });

    it('takes a double tap on Menu as one press, and a later tap there as another', async () => {
      const game = await loaded();
      await press(game, 'Play');
      await press(game, 'Pause');
      finishAnimations(game);
      const position = centreOf(button(game, 'Menu'));
      const log = logEvents(game, REQUESTS);
      await clickAt(position);
      // Wherever the layout has put it, Play now lies under the finger.
      part(game, 'play-button').style.cssText = 'position: absolute; inset: 0; z-index: 1';
      await clickAt(position);
      expect(log.types).to.eql(['reset-request']);
      letPressesSettle();
      await clickAt(position);
      expect(log.types).to.eql(['reset-request', 'start-request']);
    });

    it('takes a press somewhere else at once', async () => {
      const game = await loaded();
      await clickAt(centreOf(button(game, 'Play')));
      await clickAt(centreOf(button(game, 'Pause')));
      expect(game.phase).to.equal('paused');
    });

    it('keeps its result for as long as the player goes on tapping', async () => {
      const game = await loaded();
      await press(game, 'Play');
      clock.advance(RUN_LENGTH - 0.3, 10);
      await perform(game, driver.gesture);
      finish(game);
      const [caution] = game.shadowRoot.querySelector('.box').getAnimations();
      finishAnimations(game.shadowRoot.querySelector('.root'));
      for (const name of ['Play again', 'Menu', 'Play again']) {
        caution.currentTime = 500;
        await clickAt(centreOf(button(game, name)));
        expect([game.phase, caution.currentTime], name).to.eql(['over', 0]);
      }
      await press(game, 'Play again');
      expect(game.phase).to.equal('playing');
    });

    it('does not let a finger that came down in play press a button of the result', async () => {
      const game = await playing(driver);
      await sendMouse({ type: 'move', position: locate(game, driver.gesture.from) });
      await sendMouse({ type: 'down' });
      finish(game);
      letPressesSettle();
      // A phone sends the click to whatever is under the finger when it lifts.
      const lift = new MouseEvent('click', { detail: 1, bubbles: true, composed: true, cancelable: true });
      button(game, 'Play again').dispatchEvent(lift);
      expect(game.phase).to.equal('over');
    });

    for (const [phase, enter] of Object.entries({ over: finish, paused: (game) => game.pause() })) {
      itInChromium(`keeps a held key from scrolling the page once it is ${phase}`, 'key repeat', async () => {
        const game = await playing(driver);
        const presses = collect('keydown');
        const letGo = await holdKey(heldKey);
        enter(game);
        await sendKeys({ down: heldKey });
        await letGo();
        await sendKeys({ press: heldKey });
        const summary = presses.map(({ repeat, defaultPrevented }) => ({ repeat, defaultPrevented }));
        expect(summary).to.eql([
          { repeat: false, defaultPrevented: true },
          { repeat: true, defaultPrevented: true },
          { repeat: false, defaultPrevented: false },
        ]);
      });
    }

    itIf(!driver.keyGoesOn)(
      'does not act again on a key that does one thing, when it is held through a pause',
      async () => {
        const game = await playing(driver);
        await holdKey(key.name);
        clock.advance(0.5);
        game.pause();
        game.resume();
        expectActions(game, key);
      },
    );

    itInChromium('pauses for a second finger while the first is down', 'touch', async () => {
      const game = await playing(driver);
      afterTest(touch.cancel);
      await touch.start(locate(game, driver.gesture.from));
      await touch.start(centreOf(button(game, 'Pause')), 1);
      await touch.end(1);
      await nextTask();
      expect(game.phase).to.equal('paused');
    });

    it('says that its keys are dead after a click on the page, until it is clicked again', async () => {
      const game = await playing(driver, '<p>Beside</p><div class="here"></div>');
      const note = game.shadowRoot.querySelector('[part=focus-note]');
      expect(isShown(note)).to.be.false;
      await click(document.querySelector('p'));
      expect([game.phase, isShown(note), !!part(game, 'hint')]).to.eql(['playing', true, false]);
      await perform(game, driver.gesture);
      expect(isShown(note)).to.be.false;
    });

    it('does not follow a link around it, whatever is pressed', async () => {
      const game = await embed(driver, '<a href="#followed" class="here"></a>');
      const clicks = collect('click');
      listen(
        window,
        'click',
        (event) => event.defaultPrevented || (clicks.push('followed'), event.preventDefault()),
      );
      await click(part(game, 'title'));
      await press(game, 'Play');
      await game.start();
      game.pause();
      finishAnimations(game);
      letPressesSettle();
      const { left, bottom } = game.getBoundingClientRect();
      await clickAt([Math.round(left + 4), Math.round(bottom - 4)]);
      await click(part(game, 'heading'));
      await press(game, 'Resume');
      finish(game);
      await click(part(game, 'final-score'));
      expect(clicks).to.have.length(6).and.not.include('followed');
    });
  });
}
