import { expect } from '@open-wc/testing';
import '../../../dist/sling-shooter.js';
import { fixtures, start } from '../../contract/fixtures.js';
import { replace } from '../../host-page/support/spies.js';
import { failRequests, holdRequests, restoreRequests } from '../../support/commands.js';
import { clock, logEvents, nextTask, until, useGames, warnings } from '../../support/game.js';
import { canvasesOf, countDifferences, countPixels, pixelsAround, pixelsOf } from '../../support/pixels.js';
import { loadImage, pretendPixelRatio, watchDrawing } from '../../support/skins.js';
import { sling as driver } from './driver.js';

const NAMES = ['pieces', 'projectile', 'sling', 'bottom'];
const TEMPLATE = '/assets';
/** Holds a `pieces.png` of six flat colours, and a `sling.png` that is not an image. */
const PARTIAL = '/test/games/sling-shooter/partial-skin';

const { plain, ready } = fixtures(driver);

async function filesDrawnWith(skin) {
  const drawn = watchDrawing();
  await ready(`skin="${skin}"`);
  await until(() => drawn.size);
  return [...drawn];
}

describe('a skin', () => {
  useGames();
  afterEach(restoreRequests);

  it('uses the plain files on a plain screen, and keeps the folder’s query', async () => {
    expect(await filesDrawnWith(`${TEMPLATE}/?v=2`)).to.have.members(
      NAMES.map((name) => `${TEMPLATE}/${name}.png?v=2`),
    );
    expect(warnings).to.eql([]);
  });

  it('uses the -hd twins on a dense screen, and without complaint the plain file for a missing one', async () => {
    pretendPixelRatio(2);
    await failRequests('sling-hd.png?dense');
    expect(await filesDrawnWith(`${TEMPLATE}?dense`)).to.have.members(
      ['pieces-hd', 'projectile-hd', 'sling', 'bottom-hd'].map((name) => `${TEMPLATE}/${name}.png?dense`),
    );
    expect(warnings).to.eql([]);
  });

  it('falls back to the built-in art for a missing or broken image, with one error', async () => {
    const log = logEvents();
    const usual = await ready('height="400"');
    const game = await ready(`height="400" skin="${PARTIAL}"`);
    await until(() => log.types.length);
    expect(countDifferences(...[usual, game].map((each) => pixelsOf(canvasesOf(each)[0])))).to.equal(0);
    await start(game);
    game.width = 300;
    await clock.realFrame();
    expect(log.types).to.eql(['game-error', 'game-start']);
    expect(log.of('game-error')[0]).to.include({ kind: 'skin', attribute: 'skin', value: PARTIAL });
    expect(log.of('game-error')[0].message).to.include('projectile.png, sling.png, bottom.png');
    expect(warnings).to.have.length(1);
  });

  it('that is no address is reported like a missing one', async () => {
    const log = logEvents();
    await ready('skin="http://["');
    await until(() => log.types.length);
    expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['skin']);
  });

  it('has circles above triangles, and green, orange and red from the left', async () => {
    const log = logEvents();
    const game = await plain(`skin="${PARTIAL}" seed="a" spawn-interval="0.7" enemy-speed="200" lives="0"`);
    await until(() => log.types.length);
    await start(game);
    const cells = {};
    for (let turn = 0; turn < 200 && Object.keys(cells).length < 6; turn++) {
      clock.advance(1 / 3, 6);
      const enemy = game.snapshot().entities.find(({ y }) => y > 40 && y < 110);
      if (!enemy) continue;
      const [red, green] = pixelsAround(game, enemy, 1);
      cells[`${enemy.shape} ${enemy.color}`] ??= [Math.round(red / 100), Math.round(green / 100)];
    }
    expect(cells).to.eql({
      'circle green': [0, 0],
      'circle orange': [1, 0],
      'circle red': [2, 0],
      'triangle green': [0, 1],
      'triangle orange': [1, 1],
      'triangle red': [2, 1],
    });
  });

  it('shows its enemies from an SVG with no width that is served as pieces.png', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0h3v2H0" fill="#f0f"/></svg>';
    const url = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    class Redirected extends Image {
      set src(wanted) {
        super.src = wanted.endsWith('pieces.png') ? url : wanted;
      }
      get src() {
        return super.src;
      }
    }
    replace(window, 'Image', Redirected);
    const drawn = watchDrawing();
    const game = await plain(`skin="${TEMPLATE}" seed="a" enemy-speed="200"`);
    await until(() => drawn.size);
    await start(game);
    clock.advance(0.5, 6);
    const [enemy] = game.snapshot().entities;
    expect([...pixelsAround(game, enemy, 1).slice(0, 4), ...warnings]).to.eql([255, 0, 255, 255]);
  });

  it('can be set as a URL and removed during a run, and never changes the rules', async () => {
    const drawn = watchDrawing();
    const games = [await ready('height="400"'), await ready('height="400"')];
    const picturesDiffer = () => countDifferences(...games.map((game) => pixelsOf(canvasesOf(game)[1]))) > 0;
    for (const game of games) await game.start();
    clock.advance(2, 10);
    games[1].skin = new URL(PARTIAL, location);
    await until(() => drawn.size && picturesDiffer());
    clock.advance(2, 10);
    expect(games[1].snapshot()).to.eql(games[0].snapshot());
    expect(games[1].settings).to.eql(games[0].settings);
    games[1].skin = null;
    await until(() => !picturesDiffer());
  });

  it('that is slow does not hold up the game, or replace a later one', async () => {
    await holdRequests('?slow');
    const drawn = watchDrawing();
    const game = await ready(`skin="${PARTIAL}?slow"`);
    await start(game);
    expect(game.phase).to.equal('playing');
    game.skin = TEMPLATE;
    await until(() => drawn.size);
    await restoreRequests();
    await loadImage(`${PARTIAL}/pieces.png?slow`);
    await nextTask();
    clock.advance(2, 10);
    expect([...drawn].filter((file) => !file.startsWith(TEMPLATE))).to.eql([]);
    expect(warnings).to.eql([]);
  });

  describe('template', () => {
    it('has twins of twice the size', async () => {
      for (const name of NAMES) {
        const [plain, hd] = await Promise.all(
          ['', '-hd'].map((end) => loadImage(`${TEMPLATE}/${name}${end}.png`)),
        );
        expect([hd.width, hd.height], name).to.eql([2 * plain.width, 2 * plain.height]);
      }
    });

    for (const ratio of [1, 2]) {
      it(`matches the built-in art at a pixel ratio of ${ratio}`, async () => {
        pretendPixelRatio(ratio);
        const drawn = watchDrawing();
        const attributes =
          'seed="a" spawn-interval="0.1" circle-chance="50%" enemy-speed="100" lives="0" style="float: left"';
        const games = [await plain(attributes), await plain(`${attributes} skin="${TEMPLATE}"`)];
        await until(() => drawn.size);
        for (const game of games) await game.start();
        clock.advance(4, 10);
        const kinds = games[0].snapshot().entities.map(({ shape, color }) => shape + color);
        expect(new Set(kinds).size).to.equal(6);

        // Edges are smoothed differently, and only the built-in enemies blink and look about.
        const shareThatDiffers = (read) => {
          const [own, skinned] = games.map(read);
          return countDifferences(own, skinned, 96) / countPixels(own, (...[, , , alpha]) => alpha);
        };
        const backdrop = (left, top, width, height) => (game) =>
          pixelsOf(canvasesOf(game)[0], {
            left: left * ratio,
            top: top * ratio,
            width: width * ratio,
            height: height * ratio,
          });
        const regions = {
          pieces: (game) => pixelsOf(canvasesOf(game)[1], { height: 420 * ratio }),
          projectile: (game) => pixelsAround(game, { x: 180, y: 520 }, 60),
          sling: backdrop(132, 480, 96, 110),
          bottom: backdrop(0, 592, 360, 48),
        };
        for (const [name, read] of Object.entries(regions)) {
          expect(shareThatDiffers(read), name).to.be.below(0.04);
        }
      });
    }
  });
});
