// The game among the real libraries and tools that pages run.
import { expect } from '@open-wc/testing';
import { itInChromium, sendKeys, touch } from '../support/commands.js';
import {
  afterTest,
  button,
  clock,
  descendants,
  nextTask,
  part,
  press,
  textOf,
  until,
} from '../support/game.js';
import { clockOf, openPage } from './support/frames.js';
import {
  begin,
  canvasesOf,
  create,
  embed,
  embedIn,
  expectActions,
  looksSame,
  pathOf,
  perform,
  pixelsOf,
  playing,
} from './support/runs.js';
import { tour } from './support/tour.js';

/** A page that has loaded these scripts and styles of `node_modules`. */
async function pageWith(...files) {
  const view = await openPage({ width: 700 });
  for (const file of files) {
    const url = `/node_modules/${file}`;
    const [tag, properties] = file.endsWith('.css')
      ? ['link', { rel: 'stylesheet', href: url }]
      : ['script', { src: url }];
    const element = Object.assign(view.document.createElement(tag), properties);
    await new Promise((onload, onerror) =>
      view.document.head.append(Object.assign(element, { onload, onerror })),
    );
  }
  return view;
}

export function librariesSuite(driver) {
  async function embedAt(view, markup) {
    await view.host.import(driver.entry);
    view.document.body.innerHTML = markup;
    const game = create(driver, { width: 420, height: 480 }, view.document);
    view.document.querySelector('.here').append(game);
    await clockOf(game).realFrame();
    return game;
  }

  describe('Libraries', () => {
    it('keeps its keys from a reveal.js deck, and lets all others through', async () => {
      const view = await pageWith('reveal.js/dist/reveal.js', 'reveal.js/dist/reveal.css');
      const slides = '<section class="here"></section><section></section><section></section>';
      const game = await embedAt(view, `<div class="reveal"><div class="slides">${slides}</div></div>`);
      await view.Reveal.initialize({
        width: 700,
        height: 680,
        margin: 0,
        transition: 'none',
        scrollActivationWidth: null,
      });
      await clockOf(game).realFrame();
      await begin(game);
      const heard = [];
      for (const type of ['keydown', 'keyup']) view.addEventListener(type, ({ key }) => heard.push(key));
      for (const name of [driver.key.name, driver.heldKey, 'p', 'Space', 'Escape', 'Escape']) {
        await sendKeys({ press: name });
      }
      expect([heard, game.phase, view.Reveal.getIndices().h]).to.eql([[], 'playing', 0]);
      await sendKeys({ press: 'n' });
      expect([heard, view.Reveal.getIndices().h]).to.eql([['n', 'n'], 1]);
    });

    async function inSwiper() {
      const view = await pageWith('swiper/swiper-bundle.min.js', 'swiper/swiper-bundle.min.css');
      const slides = '<div class="swiper-slide here"></div><div class="swiper-slide"></div>';
      const game = await embedAt(
        view,
        `<div class="swiper"><div class="swiper-wrapper">${slides}</div></div>`,
      );
      const starts = [];
      new view.Swiper('.swiper', { threshold: 0, on: { touchStart: (_, event) => starts.push(event.type) } });
      await begin(game);
      starts.length = 0;
      return { game, starts };
    }

    it('keeps a drag from a Swiper slider', async () => {
      const { game, starts } = await inSwiper();
      await perform(game, driver.gesture);
      expect(starts).to.be.empty;
      expectActions(game, driver.gesture);
    });

    itInChromium('keeps a swipe from a Swiper slider', 'touch', async () => {
      const { game, starts } = await inSwiper();
      const [from, to] = pathOf(game, driver.gesture);
      afterTest(touch.cancel);
      await touch.start(from);
      await touch.move(to);
      await touch.end();
      await clockOf(game).realFrame();
      expect(starts).to.be.empty;
      expectActions(game, driver.gesture);
    });

    it('keeps its colours under Dark Reader', async () => {
      const view = await pageWith('darkreader/darkreader.js');
      await view.host.import(driver.entry);
      const before = await embedIn(view, driver);
      const pictures = canvasesOf(before).map(pixelsOf);
      before.remove();
      view.DarkReader.enable();
      afterTest(() => view.DarkReader.disable());
      const game = await embedIn(view, driver);
      await until(() => (clockOf(game).frame(), game.shadowRoot.querySelector('.darkreader')));
      // Another size and back has it read its colours again.
      for (const width of ['300px', '']) {
        game.style.width = width;
        await clockOf(game).realFrame();
      }
      expect(canvasesOf(game).map((canvas, index) => looksSame(pixelsOf(canvas), pictures[index]))).to.eql([
        true,
        true,
      ]);
    });

    it('stays muted when the page morphs it back to the server’s HTML, until the host says otherwise', async () => {
      const { default: morphdom } = await import('/node_modules/morphdom/dist/morphdom-esm.js');
      const game = await embed(driver);
      const served = game.outerHTML;
      await press(game, 'Mute');
      morphdom(game, served);
      await nextTask();
      expect([game.muted, button(game, 'Mute').ariaPressed]).to.eql([true, 'true']);
      game.muted = false;
      await nextTask();
      expect(game.muted).to.be.false;
      game.setAttribute('muted', '');
      game.removeAttribute('muted');
      await nextTask();
      expect(game.muted).to.be.false;
    });

    it('keeps its clock going when a translator wraps its texts', async () => {
      const game = await playing(driver, undefined, { 'time-limit': 30 });
      await nextTask();
      for (const text of descendants(game).flatMap(({ childNodes }) => [...childNodes])) {
        if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(text.data.replace('Time', 'Zeit'));
        text.replaceWith(font);
      }
      clock.advance(2, 10);
      await nextTask();
      expect(textOf(part(game, 'time'))).to.equal('Zeit 0:28');
    });

    for (const [name, file] of Object.entries({
      Prototype: 'prototype-js-core/prototype.js',
      MooTools: 'mootools/lib/mootools-core-1.5.2-server.js',
    })) {
      it(`plays on a page where ${name} has replaced Array.from, and Event is gone too`, async () => {
        const view = await pageWith(file);
        expect(String(view.Array.from)).to.not.include('[native code]');
        // As in the browser build of MooTools, which has no package.
        view.Event = () => ({});
        await view.host.import(driver.standalone);
        await tour(view, driver);
      });
    }

    it('hides fallback text from screen readers, and still shows a HUD beside it', async () => {
      const game = await embed(driver);
      game.innerHTML = 'Needs JavaScript <score-hud></score-hud>';
      await begin(game);
      expect(getComputedStyle(game.firstChild.assignedSlot).visibility).to.equal('hidden');
      expect(getComputedStyle(button(game, 'Pause')).visibility).to.equal('visible');
    });
  });
}
