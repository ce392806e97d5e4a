// Each tag's box under placeholder.css, beside the box of the element that takes its place.
import { expect } from '@open-wc/testing';
import { browserName, itInChromium, setWindowSize } from '../support/commands.js';
import { afterTest, clock, isShown, render, until, useGames } from '../support/game.js';
import { openPage } from './support/frames.js';

const manifest = await (await fetch('/custom-elements.json')).json();
const TAGS = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .flatMap(({ tagName, naturalSize }) => (naturalSize ? tagName : []));

const PARENTS = [
  'display: block',
  'display: flex',
  'display: flex; flex-direction: column; align-items: center',
  'display: grid',
  'display: grid; place-items: center',
  'float: left',
];

/** What a page may write on a tag. Each `width` and `height` is matched as the manual says. */
const SIZES = [
  '',
  'width="auto" height=""',
  'width="480" style="width: 480px"',
  'height="300" style="height: 300px"',
  'width="500" height="300" style="width: 500px; height: 300px"',
  'width="100%" height="70vh" style="width: 100%; height: 70vh"',
  'style="width: 100%; height: auto"',
  'style="padding: 10px; border: 2px solid"',
  'hidden',
];

const CHILDREN = `Needs a <a href="#">newer browser</a>.
  <p slot="game-over">A coupon</p><score-hud></score-hud><pause-overlay><b>Rules</b></pause-overlay>`;

function add(page, tag, properties) {
  const element = Object.assign(page.createElement(tag), properties);
  page.head.append(element);
  return new Promise((onload, onerror) => Object.assign(element, { onload, onerror }));
}

const addPlaceholder = (page) => add(page, 'link', { rel: 'stylesheet', href: '/dist/placeholder.css' });
const define = (page, tag) => add(page, 'script', { src: `/dist/standalone/${tag}.js` });

/** A page in a frame that has the placeholder and the markup, but no script yet. */
async function waitingPage(markup, size = { width: 1200, height: 800 }) {
  const { document: page } = await openPage(size);
  await addPlaceholder(page);
  page.body.innerHTML = markup;
  return page;
}

function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map((length) => length.toFixed(1)).join(' ');
}

/** The box of a tag in each parent, at each width and with each size, by a description of the case. */
function sweep(page, tag, sizes = SIZES, parents = PARENTS) {
  const holder = page.body.appendChild(page.createElement('div'));
  const boxes = {};
  for (const size of sizes) {
    holder.innerHTML = `<div><${tag} ${size}>${CHILDREN}</${tag}></div>`;
    const parent = holder.firstChild;
    for (const style of parents) {
      // There WebKit adds the border to the height of a box with a shape, but only once it has content.
      if (browserName === 'webkit' && size.includes('border') && style.includes('column')) continue;
      for (const width of [200, 375, 1100]) {
        // Laid out afresh: within one frame, WebKit would keep the height that the last case stretched it to.
        parent.style.display = 'none';
        boxOf(parent);
        holder.style.width = `${width}px`;
        parent.style.cssText = style;
        boxes[`<${tag} ${size}> in ${width} px of "${style}"`] = boxOf(parent.firstChild);
      }
    }
  }
  holder.remove();
  return boxes;
}

describe('placeholder.css', function () {
  // A sweep lays the page out hundreds of times.
  this.timeout(60_000);
  useGames();

  it('is checked for every game and the lobby', () =>
    expect(TAGS).to.include.members(['sling-shooter', 'jetpack-run', 'arcade-lobby']));

  for (const tag of TAGS) {
    it(`gives <${tag}> its box, in any parent and at any size`, async () => {
      const page = await waitingPage('');
      const before = sweep(page, tag);
      await define(page, tag);
      expect(page.createElement(tag).matches(':defined')).to.be.true;
      expect(before).to.eql(sweep(page, tag));
    });
  }

  it('holds the places of a HUD and an overlay that lie outside their game', async () => {
    const page = await waitingPage(`<score-hud for="game"></score-hud>
      <sling-shooter id="game"></sling-shooter>
      <p>Above</p><pause-overlay for="game"><b>Rules</b></pause-overlay><p>Below</p>`);
    const boxes = () => [...page.body.children].map(boxOf);
    const before = boxes();
    await define(page, 'sling-shooter');
    await until(() => page.querySelector('score-hud').shadowRoot.querySelector('[part~="hud"]'));
    expect(before).to.eql(boxes());
  });

  it('shows fallback content, and nothing that is meant for later', async () => {
    const page = await waitingPage(`<style>p, b { display: block }</style>
      <whack-a-mole>${CHILDREN}</whack-a-mole>
      <arcade-lobby><jetpack-run></jetpack-run></arcade-lobby>
      <pause-overlay for="game"><b>Rules</b></pause-overlay>`);
    const shown = [...page.querySelectorAll('body > * *')].filter(isShown);
    expect(shown.map(({ localName }) => localName)).to.eql(['a']);
  });

  it('gives way to the page’s own rules, even those in a layer', async () => {
    const page =
      await waitingPage(`<style>@layer utilities { * > .small { width: 250px; height: 220px } }</style>
      <jetpack-run class="small"></jetpack-run>`);
    const game = page.querySelector('jetpack-run');
    expect([game.clientWidth, game.clientHeight]).to.eql([250, 220]);
  });

  it('does not give way in a low frame, for a tag that is given a size', async () => {
    const page = await waitingPage('', { width: 1000, height: 300 });
    const sizes = SIZES.slice(2, 5);
    const before = sweep(page, 'jetpack-run', sizes);
    await define(page, 'jetpack-run');
    expect(before).to.eql(sweep(page, 'jetpack-run', sizes));
  });

  // Only the top window's elements give way to a low screen, and its tags can be defined only once.
  itInChromium('follows a low screen, and the page does not shift', 'emulation', async () => {
    afterTest(() => setWindowSize());
    async function resize(width, height) {
      await setWindowSize({ width, height });
      await until(() => innerWidth === width && innerHeight === height);
    }
    async function sweepScreens() {
      const screens = {};
      for (const size of [
        [844, 390],
        [320, 620],
        [600, 180],
        [1000, 600],
      ]) {
        await resize(...size);
        screens[size] = Object.assign(
          {},
          ...TAGS.map((tag) => sweep(document, tag, SIZES.slice(1, 4), [PARENTS[0]])),
        );
      }
      return screens;
    }
    await addPlaceholder(document);
    const before = await sweepScreens();

    const row = render(`<div style="display: flex">${TAGS.map((tag) => `<${tag}></${tag}>`).join('')}</div>`);
    row.prepend('Above');
    row.firstElementChild.style.zoom = 0.5;
    row.append('Below');
    await clock.realFrame();
    const shifts = [];
    const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
    observer.observe({ type: 'layout-shift' });
    afterTest(() => observer.disconnect());
    for (const tag of TAGS) await define(document, tag);
    await clock.realFrame();
    expect([...shifts, ...observer.takeRecords()].map(({ value }) => value)).to.eql([]);
    row.remove();

    expect(before).to.eql(await sweepScreens());
  });
});
