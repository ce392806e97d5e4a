import { expect } from '@open-wc/testing';
import { clock, descendants, finishAnimations, isShown, render } from '../support/game.js';
import { openPage } from './support/frames.js';
import { embed, finish } from './support/runs.js';
import { tour } from './support/tour.js';

const PAGE_STYLES = {
  'a reset': `*, ::before, ::after { box-sizing: content-box; margin: 0; padding: 0; border: 0; font: inherit }
    canvas, svg, button, div, p, h2 { all: unset; display: block }`,
  'inherited type': `body { font: italic small-caps 40px/3 serif; letter-spacing: 6px; word-spacing: 1em;
    text-align: right; text-indent: 4em; text-transform: uppercase; white-space: pre; word-break: break-all }`,
  'a tiny root font': 'html { font-size: 1px; line-height: 0 }',
  'custom properties with common names': 'body { --aspect: 9; --ink: 0; --text: 0; --panel: 0; --accent: 0 }',
};

/** Where everything in a game is, from its corner. */
function layoutOf(game) {
  finishAnimations(game);
  const corner = game.getBoundingClientRect();
  return descendants(game)
    .filter((element) => element.part.length && isShown(element))
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return `${element.part}: ${[x - corner.x, y - corner.y, width, height].map(Math.round)}`;
    });
}

export function pageSuite(driver) {
  async function layoutOfEveryScreen() {
    const game = await embed(driver);
    const layouts = [];
    for (const enter of [
      () => {},
      () => game.start(),
      () => game.pause(),
      () => (game.resume(), finish(game)),
    ]) {
      await enter();
      await clock.realFrame();
      layouts.push(...layoutOf(game));
    }
    game.remove();
    return layouts;
  }

  describe('Page', () => {
    for (const build of ['entry', 'standalone']) {
      it(`leaves no global or style, and asks no other origin, from its ${build} file`, async () => {
        const view = await openPage();
        const page = view.document;
        const markup = page.documentElement.outerHTML;
        await view.host.import(driver[build]);
        (await tour(view, driver)).remove();

        // The module shares the page's Lit, which notes its versions on the window, as any stock Lit does.
        const hasStockLit = build === 'entry' || !driver.hasPrivateLit;
        const isLits = (name) => hasStockLit && /^(lit|reactiveElement)/.test(name);
        const added = Object.getOwnPropertyNames(view).filter((name) => !view.host.globals.includes(name));
        expect(added.filter((name) => !isLits(name))).to.eql(['host']);
        expect(page.documentElement.outerHTML).to.equal(markup);
        expect([page.styleSheets.length, page.adoptedStyleSheets.length, page.fonts.size]).to.eql([0, 0, 0]);
        const origins = view.performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin);
        expect([...new Set(origins)]).to.eql([location.origin]);
      });
    }

    let usual;
    for (const [name, css] of Object.entries(PAGE_STYLES)) {
      it(`keeps its layout under ${name}`, async () => {
        usual ??= await layoutOfEveryScreen();
        render('').appendChild(document.createElement('style')).textContent =
          `${css} style { display: none }`;
        expect(await layoutOfEveryScreen()).to.eql(usual);
      });
    }

    it("stays under the page's own positioned content", async () => {
      const game = await embed(
        driver,
        '<div class="here"></div><nav style="position: fixed; inset: 0"></nav>',
      );
      await game.start();
      game.pause();
      const { x, y, width, height } = game.getBoundingClientRect();
      expect(document.elementFromPoint(x + width / 2, y + height / 2).localName).to.equal('nav');
    });
  });
}
