import { expect } from '@open-wc/testing';
import { replace } from '../host-page/support/spies.js';
import { failRequests, holdRequests, restoreRequests } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import { afterTest, clock, logEvents, nextTask, part, press, until, warnings } from '../support/game.js';
import { imageAttributesOf, svgPicture, watchDrawings } from '../support/pictures.js';
import { canvasesOf, countMagenta, countPixels, pixelsOf } from '../support/pixels.js';
import { fixtures, playOut, start } from './fixtures.js';

const countPainted = (canvas) => countPixels(pixelsOf(canvas), (...[, , , alpha]) => alpha);

/** Keeps back each five-second timer, and returns what runs them. */
function holdPatience() {
  const { setTimeout } = window;
  const held = [];
  replace(window, 'setTimeout', (callback, ms) =>
    ms === 5000 ? -held.push(callback) : setTimeout(callback, ms),
  );
  return () => held.splice(0).forEach((callback) => callback());
}

export function images(driver) {
  const { tag, figure, crowded, busiest } = driver;
  const { ready, plain } = fixtures(driver);
  const attribute = `image-${figure}`;
  const every = (url) =>
    imageAttributesOf(tag)
      .map((name) => `${name}="${url}"`)
      .join(' ');
  let serial = 0;
  /** The template of its figure, under a URL that nothing has cached. */
  const freshUrl = () => `${driver.figureUrl}?fresh=${serial++}`;

  describe('images', () => {
    it('paints none of the built-in drawings on any screen once every name is set', async () => {
      const drawings = watchDrawings();
      const game = await plain(`${every(svgPicture())} ${busiest} seed="a" time-limit="60" width="300"`);
      await start(game);
      await playOut(game);
      expect(game.phase).to.equal('over');
      expect(countMagenta(game)).to.be.above(10_000);
      expect(drawings.count).to.equal(0);
      expect(warnings).to.eql([]);
    });

    it('paints nothing at all, and lets the page through, when every name is none', async () => {
      const game = await ready(every('none'));
      expect(canvasesOf(game).map(countPainted)).to.eql([0, 0]);
      const { backgroundColor } = getComputedStyle(game.shadowRoot.querySelector('.root'));
      expect(backgroundColor).to.equal('rgba(0, 0, 0, 0)');
      expect(part(game, 'title').textContent.trim()).to.not.equal('');
    });

    it('covers the element with a backdrop of another shape', async () => {
      const game = await ready(every('none'));
      game.imageBackdrop = svgPicture('viewBox="0 0 90 10" width="90" height="10"');
      const [{ width, height }] = canvasesOf(game);
      await until(() => countMagenta(game) > 0.99 * width * height);
      expect(game.imageBackdrop).to.match(/^data:/);
    });

    it('plays the same run with pictures as without', async () => {
      const snapshots = [];
      for (const more of ['', every(svgPicture('viewBox="0 0 90 10" width="90" height="10"'))]) {
        const game = await plain(`${crowded} seed="a" ${more}`);
        await start(game);
        clock.advance(3, 10);
        snapshots.push(game.snapshot());
        game.remove();
      }
      expect(snapshots[1]).to.eql(snapshots[0]);
    });

    it('shows a logo for the lettering, with the title as its text', async () => {
      const game = await ready(`image-logo="${svgPicture()}" messages='{"title": "<b>Ours</b>"}'`);
      const logo = await until(() => part(game, 'logo'));
      expect(logo.alt).to.equal('<b>Ours</b>');
      expect(part(game, 'title').textContent.trim()).to.equal('');
    });

    itIf(driver.hasHealth)('shows the host’s picture for the hearts', async () => {
      const game = await ready(`image-health="${svgPicture()}"`);
      await start(game);
      await nextTask();
      expect(part(game, 'health').querySelector('img').src).to.equal(svgPicture());
      expect(part(game, 'health').querySelector('svg')).to.equal(null);
    });

    it('shows nothing for a picture on its way, and Play waits for it', async () => {
      const url = freshUrl();
      holdPatience();
      await holdRequests(url);
      afterTest(restoreRequests);
      const [without, game] = [await ready(`${attribute}="none"`), await ready(`${attribute}="${url}"`)];
      await press(game, 'Play');
      await clock.realFrame();
      expect(game.phase).to.equal('ready');
      expect(countPainted(canvasesOf(game)[1])).to.equal(countPainted(canvasesOf(without)[1]));
      await restoreRequests();
      await until(() => game.phase === 'playing');
    });

    it('starts without a picture that takes five seconds, says so, and takes it when it comes', async () => {
      const url = freshUrl();
      const runOut = holdPatience();
      await holdRequests(url);
      afterTest(restoreRequests);
      const log = logEvents(document, ['game-error']);
      const game = await plain(`${attribute}="${url}" ${crowded}`);
      const started = start(game);
      runOut();
      await started;
      expect(game.phase).to.equal('playing');
      expect(log.of('game-error')).to.have.length(1);
      expect(log.of('game-error')[0]).to.include({ kind: 'skin', attribute, value: url });
      expect(log.of('game-error')[0].message).to.include('5 s');

      clock.advance(3, 10);
      const sources = [];
      const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
      replace(OffscreenCanvasRenderingContext2D.prototype, 'drawImage', function (source, ...rest) {
        sources.push(source.src);
        drawImage.call(this, source, ...rest);
      });
      await restoreRequests();
      await until(() => sources.includes(location.origin + url));
    });

    it('falls back to the built-in art for a picture that fails, with one error that names it', async () => {
      const url = freshUrl();
      await failRequests(url);
      afterTest(restoreRequests);
      const log = logEvents(document, ['game-error']);
      const [own, failed] = [await ready(), await ready(`${attribute}="${url}"`)];
      await until(() => log.types.length);
      expect(countPainted(canvasesOf(failed)[1])).to.equal(countPainted(canvasesOf(own)[1]));
      await start(failed);
      expect(log.of('game-error')).to.have.length(1);
      expect(log.of('game-error')[0]).to.include({ kind: 'skin', attribute, value: url });
      expect(log.of('game-error')[0].message).to.include(`${attribute}="${url}"`);
    });

    it('warns of an image that it lacks, and of a skin if it takes none', async () => {
      const game = await ready('image-unicorn="a.png" skin="/assets/"');
      await start(game);
      await until(() => warnings.some((text) => text.includes('"image-unicorn"')));
      expect(warnings.some((text) => text.includes('no "skin"'))).to.equal(!('skin' in game));
    });
  });
}
