// What does not depend on the game: families, and the kinds of picture that hosts really have.
import { expect } from '@open-wc/testing';
import '../../../dist/sling-shooter.js';
import { fixtures, start } from '../../contract/fixtures.js';
import { clock, logEvents, until, useGames, warnings } from '../../support/game.js';
import { extentOf, imageAttributesOf, pngPicture, svgPicture } from '../../support/pictures.js';
import { canvasesOf, countMagenta, isMagenta, pixelsAround, pixelsOf } from '../../support/pixels.js';
import { pretendPixelRatio } from '../../support/skins.js';
import { sling as driver } from './driver.js';

const { ready, plain } = fixtures(driver);
const flat = (color) => svgPicture(undefined, color);

/** The red, green and blue in the middle of the poster's green circle and red triangle. */
const colorsOfCast = (game) => [88, 180].map((x) => [...pixelsAround(game, { x, y: 220 }, 1).slice(0, 3)]);

/** The size in pixels of a picture that is given as the projectile, once a run has loaded it into the sling. */
async function measure(url) {
  const game = await plain(
    `image-projectile='${url}' image-hand="none" image-band="none" spawn-interval="60"`,
  );
  await start(game);
  const [, canvas] = canvasesOf(game);
  return extentOf(pixelsOf(canvas), canvas.width, isMagenta);
}

describe('the sling game’s images', () => {
  useGames();

  it('lets a general name serve its family, and a particular one win', async () => {
    const game = await ready(`image-enemy="${flat('#00f')}"`);
    await until(() => colorsOfCast(game).join() === '0,0,255,0,0,255');
    game.imageEnemyRed = flat('#0f0');
    game.imageEnemyGreenTriangle = flat('#0ff');
    await until(() => colorsOfCast(game).join() === '0,0,255,0,255,0');
    game.imageEnemyRedTriangle = flat('#f00');
    await until(() => colorsOfCast(game)[1].join() === '255,0,0');
    expect(colorsOfCast(game)[0]).to.eql([0, 0, 255]);
  });

  it('falls back from a broken particular picture to the general one', async () => {
    const log = logEvents(document, ['game-error']);
    const game = await ready(`image-enemy="${flat('#00f')}" image-enemy-red="data:text/html,no"`);
    await until(() => log.types.length && colorsOfCast(game)[1].join() === '0,0,255');
    expect(log.of('game-error').map(({ attribute }) => attribute)).to.eql(['image-enemy-red']);
  });

  it('wins over a skin, and goes back to the built-in art when it is removed', async () => {
    const game = await ready(`skin="/assets" image-enemy="${svgPicture()}"`);
    await until(() => countMagenta(game));
    game.removeAttribute('image-enemy');
    await until(() => !countMagenta(game));
    expect(game.imageEnemy).to.equal('');
  });

  const PICTURES = {
    'a photograph of 4,000 pixels': [() => pngPicture(4000, 2000), 32, 16],
    'one pixel': [() => pngPicture(1, 1), 32, 32],
    'a tall strip': [() => pngPicture(500, 4000), 4, 32],
    'an SVG with no width': [() => svgPicture('viewBox="0 0 10 40"'), 8, 32],
    'an SVG whose width is 100%': [() => svgPicture('viewBox="0 0 40 10" width="100%" height="100%"'), 32, 8],
    'a URL written as in CSS': [() => `url("${svgPicture()}")`, 32, 32],
  };
  for (const [kind, [make, width, height]] of Object.entries(PICTURES)) {
    it(`fits ${kind} without distortion`, async () => {
      const extent = await measure(await make());
      expect(extent.width).to.be.closeTo(width, 2);
      expect(extent.height).to.be.closeTo(height, 2);
      expect(warnings).to.eql([]);
    });
  }

  it('draws an SVG with no size of any kind', async () => {
    expect((await measure(svgPicture(''))).width).to.be.closeTo(32, 2);
  });

  it('paints a picture at the density of the screen', async () => {
    pretendPixelRatio(3);
    expect((await measure(svgPicture())).width).to.be.closeTo(96, 2);
  });

  it('plays with pictures from another origin that sends no CORS header', async () => {
    const other = `http://localhost:${location.port}/assets/images/sling-shooter`;
    const urls = imageAttributesOf('sling-shooter').map((name) => `${name}="${other}/${name.slice(6)}.png"`);
    const log = logEvents();
    const game = await ready(urls.join(' '));
    await start(game);
    clock.advance(3, 10);
    expect(log.types).to.eql(['game-start']);
    // Only a canvas that such a picture was drawn on refuses to be read.
    for (const canvas of canvasesOf(game)) expect(() => pixelsOf(canvas)).to.throw();
  });
});
