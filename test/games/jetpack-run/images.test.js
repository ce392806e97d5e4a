import { expect } from '@open-wc/testing';
import '../../../dist/jetpack-run.js';
import { fixtures, start } from '../../contract/fixtures.js';
import { holdKey } from '../../host-page/support/runs.js';
import { clock, useGames } from '../../support/game.js';
import { svgPicture } from '../../support/pictures.js';
import { canvasesOf, pixelsOf } from '../../support/pixels.js';
import { jetpack as driver } from './driver.js';

const { plain } = fixtures(driver);

describe('Jetpack Run’s images', () => {
  useGames();

  it('fades things in at the side of the field, over a host’s backdrop', async () => {
    const coins = `image-coin="${svgPicture()}" coin-rate="4" hazard-rate="0" power-up-rate="0"`;
    const game = await plain(`image-backdrop="none" ${coins} seed="a" pad="off" width="700" height="300"`);
    await start(game);
    game.focus();
    await holdKey('ArrowRight');
    const [, canvas] = canvasesOf(game);
    // For each column of pixels, the most opaque that a coin has been there.
    const columns = new Array(canvas.width).fill(0);
    for (let step = 0; step < 60; step++) {
      clock.advance(0.1, 10);
      const pixels = pixelsOf(canvas);
      for (let index = 0; index < pixels.length; index += 4) {
        const isCoin = pixels[index] > 240 && pixels[index + 1] < 15 && pixels[index + 2] > 240;
        const x = (index / 4) % canvas.width;
        if (isCoin) columns[x] = Math.max(columns[x], pixels[index + 3]);
      }
    }
    const side = columns.findLastIndex((alpha) => alpha > 0);
    expect(side).to.be.within(0.7 * canvas.width, 0.95 * canvas.width);
    expect(columns[side - 2]).to.be.below(100);
    expect(Math.max(...columns)).to.equal(255);
  });
});
