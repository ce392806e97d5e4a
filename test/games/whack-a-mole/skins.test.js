import { expect } from '@open-wc/testing';
import '../../../dist/whack-a-mole.js';
import { fixtures } from '../../contract/fixtures.js';
import { failRequests, restoreRequests } from '../../support/commands.js';
import { clock, logEvents, until, useGames, warnings } from '../../support/game.js';
import { countDifferences, countMagenta, countPixels, pixelsAround } from '../../support/pixels.js';
import { loadImage, pretendPixelRatio, watchDrawing } from '../../support/skins.js';
import { mole as driver, only, VARIANTS } from './driver.js';

const TEMPLATE = '/assets/whack-a-mole';
const SIZE = 'width="600" height="440"';

const { ready, playing } = fixtures(driver);

describe('a mole skin', () => {
  useGames();
  afterEach(restoreRequests);

  for (const [ratio, ending] of [
    [1, '.png'],
    [2, '-hd.png'],
  ]) {
    it(`uses *_mole${ending} at a pixel ratio of ${ratio}, and the template matches the built-in art`, async () => {
      pretendPixelRatio(ratio);
      const drawn = watchDrawing();
      const games = [await ready(SIZE), await ready(`${SIZE} skin="${TEMPLATE}"`)];
      await until(() => drawn.size);
      const files = VARIANTS.map((variant) => `${TEMPLATE}/${variant}_mole${ending}`);
      expect([...drawn]).to.have.members(files);
      for (const file of files)
        expect(await loadImage(file)).to.include({ width: 128 * ratio, height: 128 * ratio });

      // The poster has one of each in the middle row. Edges are smoothed differently, and the built-in eyes wander.
      for (const hole of games[0].snapshot().holes.slice(3, 6)) {
        const [own, skinned] = games.map((game) => pixelsAround(game, hole, 78));
        const painted = countPixels(own, (...[, , , alpha]) => alpha);
        expect(countDifferences(own, skinned, 96) / painted).to.be.below(0.04);
      }
      expect(warnings).to.eql([]);
    });
  }

  for (const variant of VARIANTS) {
    it(`replaces the ${variant} mole in play, or without its file gives one error and the built-in one`, async () => {
      // The built-in mole is magenta here, and the template's is not.
      const attributes = `${SIZE} ${only(variant)} style="--game-${variant}: magenta"`;
      const log = logEvents(document, ['game-error']);
      const game = await playing(attributes);
      clock.advance(0.5, 10);
      game.pause();
      expect(countMagenta(game)).to.be.above(300);
      const before = game.snapshot();
      game.skin = TEMPLATE;
      await until(() => !countMagenta(game));
      expect(game.snapshot()).to.eql(before);

      await failRequests(`${variant}_mole.png?no-${variant}`);
      game.skin = `${TEMPLATE}?no-${variant}`;
      await until(() => log.types.length && countMagenta(game) > 300);
      expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['skin']);
      expect(log.of('game-error')[0].message.match(/\w+_mole/g)).to.eql([`${variant}_mole`]);
    });
  }
});
