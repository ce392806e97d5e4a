import { expect } from '@open-wc/testing';
import { itIf } from '../support/driver.js';
import { part } from '../support/game.js';
import { openPage } from './support/frames.js';
import { tour } from './support/tour.js';

export function packageSuite(driver) {
  const { entry, standalone } = driver;

  describe('Package', () => {
    const PAIRS = {
      'the module twice': [entry, `${entry}?again`],
      'the module, then the standalone file': [entry, standalone],
      'the standalone file, then the module': [standalone, entry],
    };
    for (const [pair, files] of Object.entries(PAIRS)) {
      it(`plays without a warning after loading ${pair}`, async () => {
        const view = await openPage();
        for (const file of files) await view.host.import(file);
        await tour(view, driver);
        expect([...view.host.warnings]).to.eql([]);
      });
    }

    for (const tag of ['score-hud', 'pause-overlay']) {
      it(`warns once and keeps its own when the page already has a <${tag}>`, async () => {
        const view = await openPage();
        class Theirs extends view.HTMLElement {}
        view.customElements.define(tag, Theirs);
        const theirs = view.document.body.appendChild(view.document.createElement(tag));
        for (const file of [entry, standalone]) await view.host.import(file);
        await tour(view, driver);
        expect([...view.host.warnings]).to.have.length(1);
        expect(view.host.warnings[0]).to.include(`<${tag}>`);
        expect(theirs.outerHTML).to.equal(`<${tag}></${tag}>`);
      });
    }

    it('is served by a HUD that the page writes under the spare name', async () => {
      const view = await openPage();
      view.customElements.define('score-hud', class extends view.HTMLElement {});
      await view.host.import(entry);
      view.document.body.innerHTML = `<${driver.tag}><sling-shooter-score-hud></sling-shooter-score-hud></${driver.tag}>`;
      const game = view.document.body.firstElementChild;
      await game.start();
      expect(part(game.firstElementChild, 'hud')).to.exist;
      expect(game.shadowRoot.querySelector('sling-shooter-score-hud')).to.be.null;
    });

    it('upgrades an element that was written before it loaded', async () => {
      const view = await openPage();
      view.document.body.innerHTML = `<${driver.tag}><p>This game needs JavaScript.</p></${driver.tag}>`;
      await view.host.import(entry);
      expect(part(view.document.body, 'play-button')).to.exist;
      expect(view.document.querySelector('p').checkVisibility()).to.be.false;
    });

    // A worker has no DOM, as a server has none. Node itself is tried in server.node.test.js.
    itIf(driver.hasPrivateLit)('loads its standalone file in a worker', async () => {
      const script = `importScripts('${location.origin}${standalone}'); postMessage('loaded')`;
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
      const event = await new Promise((resolve) => (worker.onmessage = worker.onerror = resolve));
      worker.terminate();
      expect(event.data).to.equal('loaded');
    });
  });
}
