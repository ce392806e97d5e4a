import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '../support/commands.js';
import { afterTest, button, centreOf, clock, logEvents, press, until } from '../support/game.js';
import {
  begin,
  canvasesOf,
  embed,
  expectActions,
  expectRunning,
  locate,
  perform,
  playing,
} from './support/runs.js';
import { collect, listen } from './support/spies.js';

const WRAPPERS = {
  'a form': '<form class="here" method="dialog"><button>Send</button></form>',
  'a disabled fieldset': '<fieldset class="here" disabled></fieldset>',
  'a label': '<label class="here"><input type="checkbox"></label>',
  'a link': '<a class="here" href="#followed"></a>',
  'a draggable card': '<div class="here" draggable="true"></div>',
  'an editable region': '<div class="here" contenteditable>Text</div>',
};

const LAYERS = {
  dialog: ['<dialog class="here"></dialog>', 'showModal'],
  popover: ['<div class="here" popover></div>', 'showPopover'],
};

export function surroundingsSuite(driver) {
  const { gesture, key } = driver;

  describe('Surroundings', () => {
    for (const [wrapper, markup] of Object.entries(WRAPPERS)) {
      it(`plays inside ${wrapper} without setting it off`, async () => {
        afterTest(() => history.replaceState(null, '', location.pathname + location.search));
        const effects = ['submit', 'input', 'dragstart'].map((type) => collect(type));
        const game = await playing(driver, markup);
        await perform(game, gesture);
        clock.advance(0.5);
        await sendKeys({ press: key.name });
        clock.frame();
        await sendKeys({ press: 'p' });
        await press(game, 'Resume');
        expectActions(game, { ...gesture, actions: [...gesture.actions, ...key.actions] });
        await press(game, 'Play again');
        await sendMouse({ type: 'click', position: locate(game, gesture.to) });
        const uncancelled = effects.flat().filter((event) => !event.defaultPrevented);
        expect(uncancelled.map(({ type }) => type)).to.be.empty;
        expect(location.hash).to.equal('');
      });
    }

    for (const [layer, [markup, show]] of Object.entries(LAYERS)) {
      it(`pauses on the first Escape in a ${layer}, and lets the second close it`, async () => {
        const game = await embed(driver, markup);
        game.parentNode[show]();
        await begin(game);
        await sendKeys({ press: 'Escape' });
        expect([game.phase, game.checkVisibility()]).to.eql(['paused', true]);
        await sendKeys({ press: 'Escape' });
        expect([game.phase, game.checkVisibility()]).to.eql(['paused', false]);
      });
    }

    it('takes no input while inert', async () => {
      const game = await playing(driver);
      const log = logEvents(game);
      const pause = centreOf(button(game, 'Pause'));
      game.parentNode.inert = true;
      await clock.realFrame();
      await perform(game, gesture);
      await sendMouse({ type: 'click', position: pause });
      expect(log.types).to.be.empty;
      expectActions(game, { actions: [] });
    });

    it('fills the screen in fullscreen, whatever its size attributes, and goes on', async () => {
      const game = await playing(driver, '<button>Enlarge</button><div class="here"></div>', { width: 300 });
      listen(document.querySelector('button'), 'click', () => game.requestFullscreen());
      afterTest(() => document.fullscreenElement && document.exitFullscreen());
      await press(document.body, 'Enlarge');
      await until(() => document.fullscreenElement && canvasesOf(game)[0].width === innerWidth);
      expect([game.clientWidth, game.clientHeight]).to.eql([innerWidth, innerHeight]);
      await document.exitFullscreen();
      await until(() => canvasesOf(game)[0].width === 300);
      expectRunning(game);
    });
  });
}
