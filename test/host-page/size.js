import { expect } from '@open-wc/testing';
import { browserName, itInChromium, setPixelRatio, setWindowSize } from '../support/commands.js';
import { sizeIn } from '../support/driver.js';
import { afterTest, clock, logEvents, part, press, until } from '../support/game.js';
import { openPage } from './support/frames.js';
import {
  begin,
  canvasesOf,
  embed,
  embedIn,
  expectActions,
  expectRunning,
  expectSize,
  perform,
  playing,
} from './support/runs.js';

const HIDING_PLACES = {
  'under display: none': ['<div class="here" hidden></div>', (box) => (box.hidden = false)],
  'in a closed dialog': ['<dialog class="here"></dialog>', (box) => box.showModal()],
  'in closed details': ['<details class="here"></details>', (box) => (box.open = true)],
  'in a closed popover': ['<div class="here" popover></div>', (box) => box.showPopover()],
};

const PARENTS = {
  block: 'display: block',
  'flex row': 'display: flex',
  'centring flex column': 'display: flex; flex-direction: column; align-items: center',
  grid: 'display: grid',
  'centring grid': 'display: grid; place-items: center',
  'grid with a 1fr track': 'display: grid; grid-template-columns: 1fr',
};

// A resize loop raises an error on the window, which fails whichever test is running.
export function sizeSuite(driver) {
  const { width, height } = driver.naturalSize;

  describe('Size', () => {
    for (const [place, [markup, show]] of Object.entries(HIDING_PLACES)) {
      it(`waits ${place}, and is right when shown`, async () => {
        const log = logEvents();
        const game = await embed(driver, markup, { autostart: '' });
        await clock.realFrame();
        expect(game.phase).to.equal('ready');
        show(game.parentNode);
        await until(() => game.phase !== 'ready');
        await clock.realFrame();
        expectSize(game, width, height);
        expectRunning(game);
        expect(log.types).to.eql(['game-start']);
      });

      it(`can be shown ${place} and started in one task`, async () => {
        const game = await embed(driver, markup);
        await game.start();
        expect(game.phase).to.equal('paused');
        show(game.parentNode);
        await game.start();
        await clock.realFrame();
        expectRunning(game);
      });
    }

    for (const [parent, style] of Object.entries(PARENTS)) {
      it(`shrinks and grows with a bordered ${parent} of automatic height`, async () => {
        // WebKit adds a flex column's border to the width from which it works out any item's height.
        const border = browserName === 'webkit' && style.includes('column') ? 0 : 3;
        const game = await embed(
          driver,
          `<div class="here" style="border: ${border}px solid; ${style}"></div>`,
        );
        for (const share of [2, 0.5, 0.75, 2]) {
          game.parentNode.style.width = `${width * share}px`;
          await clock.realFrame();
          expectSize(game, ...sizeIn(driver, width * share));
          expect(game.parentNode.clientHeight).to.equal(game.clientHeight);
        }
      });
    }

    for (const style of ['float: left', 'display: inline-block', 'position: absolute', 'display: table']) {
      it(`has its natural size in a parent with ${style}`, async () => {
        expectSize(await embed(driver, `<div class="here" style="${style}"></div>`), width, height);
      });
    }

    it('has its natural size in a parent that fits its content, without contain-intrinsic-size', async () => {
      // As in Safari 16.
      const { supports } = CSS;
      afterTest(() => (CSS.supports = supports));
      CSS.supports = (...query) => !query[0].includes('contain-intrinsic') && supports(...query);
      const style = 'contain-intrinsic-size: none';
      expectSize(
        await embed(driver, '<div class="here" style="float: left"></div>', { style }),
        width,
        height,
      );
    });

    itInChromium(
      'gives way to a low screen and keeps its width, unless it is given a size',
      'emulation',
      async () => {
        const game = await embed(driver);
        afterTest(() => setWindowSize());
        await setWindowSize({ width: 1000, height: 340 });
        await until(() => innerHeight === 340);
        await clock.realFrame();
        expectSize(game, width, 324);
        game.style.height = '600px';
        expect(game.clientHeight).to.equal(600);
        game.style.height = '';
        game.height = 500;
        expect(game.clientHeight).to.equal(500);
        game.height = undefined;
        game.width = width;
        expect(game.clientHeight).to.equal(height);
      },
    );

    it('has its natural height in a low frame, which may be about to grow to fit it', async () => {
      const view = await openPage({ scripts: [driver.standalone], width: 1000, height: 150 });
      expectSize(await embedIn(view, driver), width, height);
    });

    for (const display of ['block', 'inline-block', 'flex']) {
      it(`fills its box when the page gives it display: ${display}`, async () => {
        const game = await embed(driver, undefined, { style: `display: ${display}` });
        expectSize(game, width, height);
        Object.assign(game.style, { width: '500px', height: '300px' });
        await clock.realFrame();
        expectSize(game, 500, 300);
      });
    }

    it('keeps a height when the page gives it width: 100% and height: auto', async () => {
      const game = await embed(driver, `<div class="here" style="width: ${width}px"></div>`);
      game.style.cssText = 'width: 100%; height: auto';
      await clock.realFrame();
      expectSize(game, width, height);
    });

    it('follows its size attributes as they change mid-run', async () => {
      const game = await playing(driver);
      for (const size of [
        [300, 400],
        [500, 300],
      ]) {
        [game.width, game.height] = size;
        await clock.realFrame();
        expectSize(game, ...size);
      }
      expectRunning(game);
    });

    it('goes on through having no size', async () => {
      const game = await playing(driver);
      game.style.cssText = 'width: 0; height: 0';
      await clock.realFrame();
      expectRunning(game);
      game.style.cssText = '';
      await clock.realFrame();
      expectSize(game, width, height);
      await perform(game, driver.gesture);
      expectActions(game, driver.gesture);
    });

    it('goes on with the same field when a phone is turned', async () => {
      const view = await openPage({ scripts: [driver.standalone], width: 390, height: 700 });
      view.document.body.style.margin = 0;
      const game = await embedIn(view, driver, { width: '100vw', height: '100vh' });
      await begin(game);
      const before = game.snapshot();
      Object.assign(view.frameElement, { width: 700, height: 390 });
      await until(() => canvasesOf(game)[0].width === 700);
      expectSize(game, 700, 390);
      expect(game.snapshot()).to.eql(before);
      const field = part(game, 'field').getBoundingClientRect();
      expect(field.width / field.height).to.be.closeTo(before.field.width / before.field.height, 0.01);
      await perform(game, driver.gesture);
      expectActions(game, driver.gesture);
      expect(view.host.problems).to.be.empty;
    });

    it('pauses when a phone is turned and part of it is left off screen, but not for a toolbar', async () => {
      const view = await openPage({ scripts: [driver.standalone], width: 390, height: 700 });
      const game = await begin(await embedIn(view, driver, { width: '100%', height: '600' }));
      const log = logEvents(game);
      view.frameElement.height = 500;
      await until(() => view.innerHeight === 500);
      await clock.realFrame();
      expectRunning(game);
      Object.assign(view.frameElement, { width: 700, height: 390 });
      await until(() => game.phase === 'paused');
      expect(log.of('game-pause').map(({ reason }) => reason)).to.eql(['offscreen']);
      await press(game, 'Resume');
      await clock.realFrame();
      expectRunning(game);
    });

    itInChromium('follows the pixel ratio up to 3, even while paused', 'emulation', async () => {
      const game = await playing(driver);
      game.pause();
      afterTest(() => setPixelRatio(1));
      for (const ratio of [2, 1.5, 4, 1]) {
        await setPixelRatio(ratio);
        await until(() => canvasesOf(game).every((canvas) => canvas.width === width * Math.min(3, ratio)));
      }
    });

    itInChromium('draws a run with fewer pixels while frames are late', 'emulation', async () => {
      afterTest(() => setPixelRatio(1));
      await setPixelRatio(2);
      const game = await playing(driver);
      const [backdrop, action] = canvasesOf(game);
      await until(() => action.width === width * 2);
      clock.advance(1.3, 30);
      expect(action.width).to.be.within(width, width * 1.5);
      expect(action.clientWidth).to.equal(width);
      expect(backdrop.width).to.equal(width * 2);

      game.reset();
      await until(() => action.width === width * 2);
    });

    // WebKit has no currentCSSZoom, and tells no observer of a change of zoom.
    (browserName === 'webkit' ? it.skip : it)('stays sharp when CSS zoom changes', async () => {
      const game = await embed(driver);
      game.parentNode.style.zoom = 1.25;
      await clock.realFrame();
      expect(canvasesOf(game)[0].width).to.equal(width * 1.25);
    });

    it('keeps a bitmap to about the pixels of a 4K screen', async () => {
      const game = await embed(driver, undefined, {
        style: 'width: 6000px; max-width: none; height: 6000px',
      });
      for (const canvas of canvasesOf(game))
        expect(canvas.width * canvas.height).to.be.closeTo(3840 * 2160, 9000);
    });
  });
}
