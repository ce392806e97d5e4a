import { expect } from '@open-wc/testing';
import { clock } from '../support/game.js';
import {
  canvasesOf,
  embed,
  expectActions,
  finish,
  looksSame,
  perform,
  pixelsOf,
  playing,
} from './support/runs.js';
import { replace } from './support/spies.js';

/** Collects every canvas that is drawn on. */
function watchCanvases() {
  const canvases = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  replace(HTMLCanvasElement.prototype, 'getContext', function (...parameters) {
    canvases.add(this);
    return getContext.apply(this, parameters);
  });
  return canvases;
}

/** No script can make a browser lose a 2D context, so this leaves what a loss does: blank canvases, and its events. */
function loseAndRestore(canvases) {
  // The backdrop has no 2D context, and so gets no events.
  for (const canvas of canvases) canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
  const drawnOn = canvases.filter((canvas) => canvas.getContext('2d'));
  for (const canvas of drawnOn) {
    canvas.dispatchEvent(new Event('contextlost', { cancelable: true }));
    canvas.getContext('2d').reset();
  }
  for (const canvas of drawnOn) canvas.dispatchEvent(new Event('contextrestored'));
}

const pictureOf = (game) => canvasesOf(game).map(pixelsOf);

function expectSamePicture(picture, expected) {
  expected.forEach((pixels, layer) => {
    expect(pixels.some(Boolean), `layer ${layer} is painted`).to.be.true;
    expect(looksSame(picture[layer], pixels), `layer ${layer} is the same`).to.be.true;
  });
}

export function canvasSuite(driver) {
  const STATES = {
    'on the title screen': (game) => game.reset(),
    'during play': () => {},
    'while paused': (game) => game.pause(),
    'when the run is over': finish,
  };

  describe('Canvas', () => {
    for (const [when, enter] of Object.entries(STATES)) {
      it(`repaints after its contexts are lost ${when}`, async () => {
        const canvases = watchCanvases();
        const game = await playing(driver);
        clock.advance(1);
        enter(game);
        const before = pictureOf(game);
        loseAndRestore([...canvases]);
        expectSamePicture(pictureOf(game), before);
      });
    }

    it('keeps its sprites in no canvas, whose context could be lost unseen', async () => {
      const canvases = watchCanvases();
      const game = await playing(driver);
      clock.advance(1);
      expect([...canvases]).to.have.members(canvasesOf(game));
    });

    for (const { name, prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      it(`plays on where the browser refuses an ${name} its context`, async () => {
        replace(prototype, 'getContext', () => null);
        const game = await playing(driver);
        await perform(game, driver.gesture);
        expectActions(game, driver.gesture);
      });
    }

    it('paints the same picture under dir="rtl"', async () => {
      // Particles scatter at random.
      replace(Math, 'random', () => 0.5);
      const pictures = [];
      for (const dir of ['ltr', 'rtl']) {
        const game = await embed(driver, `<div class="here" dir="${dir}"></div>`);
        const title = pictureOf(game);
        await game.start();
        clock.advance(1);
        pictures.push([...title, ...pictureOf(game)]);
        game.remove();
      }
      expectSamePicture(...pictures);
    });
  });
}
