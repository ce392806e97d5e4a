import { expect } from '@open-wc/testing';
import {
  button,
  click,
  clock,
  descendants,
  isShown,
  logEvents,
  nextTask,
  part,
  parts,
  render,
  until,
} from '../support/game.js';
import { replace } from '../host-page/support/spies.js';
import { sendKeys } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import { canvasesOf, countDifferences, countMagenta, pixelsOf } from '../support/pixels.js';
import { fixtures, playOut, start } from './fixtures.js';
import { fullParts, tour } from './screens.js';

const MAGENTA = 'rgb(255, 0, 255)';

/** The parts that each screen shows. `error` is in loading.js. */
const PARTS = {
  title: 'field title-screen title picker choice chosen button play-button mute-button',
  'first run': 'field hint hud readout score health time button pause-button mute-button',
  paused: 'veil panel pause-panel heading button resume-button restart-button menu-button mute-button',
  over: 'veil panel game-over-panel heading final-score final-best stats button play-again-button menu-button',
  'title with a best score': 'title-best',
};

export function look(driver) {
  const { plain, ready, playing, paused } = fixtures(driver);

  describe('custom properties', () => {
    it('--game-background reaches the canvas while idle, from an ancestor, in any syntax, and goes again', async () => {
      const game = await ready();
      expect(countMagenta(game)).to.equal(0);
      game.parentNode.style.setProperty(
        '--game-background',
        'color-mix(in srgb, hsl(300 100% 50%), magenta)',
      );
      await until(() => countMagenta(game) > 1000);
      game.parentNode.style.removeProperty('--game-background');
      await until(() => countMagenta(game) === 0);
      expect(clock.pending).to.equal(0);
    });

    for (const [color, attributes] of Object.entries(driver.colors)) {
      it(`--game-${color} reaches sprites that are already drawn, even while paused`, async () => {
        const game = await plain(`${attributes} ${driver.crowded}`);
        await start(game);
        clock.advance(3, 10);
        game.pause();
        game.style.setProperty(`--game-${color}`, MAGENTA);
        await until(() => countMagenta(game) > 300);
      });
    }

    it('--game-accent and --game-font reach the canvas', async () => {
      const game = await playing('style="--game-font: serif"');
      await driver.score(game);
      clock.advance(0.2);
      game.pause();
      const before = pixelsOf(canvasesOf(game)[1]);
      game.style.setProperty('--game-font', 'monospace');
      await until(() => countDifferences(before, pixelsOf(canvasesOf(game)[1])) > 20);
      game.style.setProperty('--game-accent', MAGENTA);
      await until(() => countMagenta(game) > 0);
    });

    it('have the canvas ask for a font that the page has yet to load, as it must in Safari', async () => {
      const game = await playing('style="--game-font: Late"');
      const painted = [];
      const { getContext } = HTMLCanvasElement.prototype;
      replace(HTMLCanvasElement.prototype, 'getContext', function (kind, ...rest) {
        if (kind === 'bitmaprenderer') painted.push(kind);
        return getContext.call(this, kind, ...rest);
      });
      let arrive;
      let isLoaded = false;
      replace(document.fonts, 'check', () => isLoaded);
      replace(document.fonts, 'load', () => new Promise((resolve) => (arrive = resolve)));
      game.style.setProperty('--game-font', 'Later');
      await until(() => arrive);
      await clock.realFrame();
      painted.length = 0;
      isLoaded = true;
      arrive([]);
      await nextTask();
      expect(painted).to.have.length(1);
    });

    it('leave the built-in colour on the canvas when they are no colour', async () => {
      const usual = await ready('height="400"');
      const odd = await ready('height="400" style="--game-background: linear-gradient(red, blue)"');
      expect(countDifferences(pixelsOf(canvasesOf(usual)[0]), pixelsOf(canvasesOf(odd)[0]))).to.equal(0);
    });

    it('are followed without an event that the page can hear', async () => {
      const game = await ready();
      const log = logEvents(game, ['transitionrun', 'transitionend']);
      game.style.setProperty('--game-background', MAGENTA);
      await until(() => countMagenta(game));
      expect(log.types).to.eql([]);
    });

    it('style the panels, the text and the buttons', async () => {
      const style = `--game-accent: navy; --game-panel: rgb(1, 2, 3); --game-text: ${MAGENTA}; --game-font: monospace`;
      const game = await paused(`style="${style}"`);
      for (const name of ['panel', 'readout', 'restart-button']) {
        const { backgroundColor, color, fontFamily } = getComputedStyle(part(game, name));
        expect([backgroundColor, color, fontFamily], name).to.eql(['rgb(1, 2, 3)', MAGENTA, 'monospace']);
      }
      expect(getComputedStyle(part(game, 'restart-button')).borderTopColor).to.equal(MAGENTA);
      expect(getComputedStyle(button(game, 'Resume')).backgroundColor).to.equal('rgb(0, 0, 128)');
    });
  });

  describe('parts', () => {
    /** Whether the page's `::part()` rule reaches each shown element of that name. */
    function expectStyled(host, names) {
      for (const name of names.split(' ').filter((name) => name !== 'health' || driver.hasHealth)) {
        const sheet = render(`<style>${host.localName}::part(${name}) { order: 7 }</style>`);
        const orders = parts(host, name).map((element) => getComputedStyle(element).order);
        expect([...new Set(orders)], name).to.eql(['7']);
        sheet.remove();
      }
    }

    it('can all be styled from the page, and every button is a real one with a part of its own', async () => {
      const game = await ready('time-limit="100"');
      await tour(driver, game, (screen) => {
        if (screen in PARTS) expectStyled(game, PARTS[screen]);
        const buttons = descendants(game).filter((element) => element.matches('button') && isShown(element));
        expect(parts(game, 'button').length).to.equal(buttons.length);
        for (const { part: names } of buttons) expect(names.length, `${names}`).to.be.above(1);
      });
    });

    itIf(driver.achievement)('include a banner, and each achievement', async () => {
      const game = await playing(driver.achievement.attributes);
      await driver.achievement.earn(game);
      expectStyled(game, 'banner');
      await playOut(game);
      expectStyled(game, 'achievement');
    });

    it('of a written HUD or overlay are styled through that element', async () => {
      const game = await playing('', fullParts(driver));
      expectStyled(game.children[0], 'hud readout score best health time button mute-button pause-button');
      game.pause();
      expectStyled(game.children[1], `control ${PARTS.paused.replace('veil ', '')}`);
    });
  });

  describe('slots', () => {
    it('show the host’s content on their own screens only', async () => {
      const game = await ready('', '<p slot="title">Logo</p><p slot="game-over">Coupon</p>');
      await tour(driver, game, (screen) => {
        expect([...game.children].map(isShown), screen).to.eql([
          screen.startsWith('title'),
          screen === 'over',
        ]);
      });
    });

    it('hold a form that the player can fill in', async () => {
      const game = await playing('', `<input slot="game-over">`);
      await playOut(game);
      await click(game.firstChild);
      await sendKeys({ type: 'pip squeak' });
      await nextTask();
      expect([game.phase, game.firstChild.value]).to.eql(['over', 'pip squeak']);
    });
  });
}
