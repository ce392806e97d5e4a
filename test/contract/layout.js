import { expect } from '@open-wc/testing';
import { itInChromium, setTouchScreen } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import {
  afterTest,
  finishAnimations,
  isShown,
  nameOf,
  nextTask,
  part,
  parts,
  play,
  textOf,
  until,
} from '../support/game.js';
import { GERMAN } from '../support/german.js';
import { isInSight, layoutFaults, overlap } from '../support/layout.js';
import { fixtures, playOut, start } from './fixtures.js';

// Common boxes, and a grid that falls on each side of the sizes at which the layout changes.
const NAMED = `300x250 728x200 568x280 844x340 844x390 667x375 320x480 320x568 360x640 390x844 400x300 640x480
  760x560 900x500 900x560 1000x500 768x1024 1280x720 1920x1080`;
const WIDTHS = [280, 320, 400, 480, 521, 560, 720, 840];
const HEIGHTS = [200, 240, 280, 320, 400, 460, 500, 540, 600, 720];
const SIZES = [
  ...NAMED.split(/\s+/).map((size) => size.split('x').map(Number)),
  ...WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height])),
];

const LOGO = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
const HOST_CONTENT = `<img slot="title" alt="Logo" width="160" height="48" src="${LOGO}">
  <a slot="game-over" href="#">Zur Startseite</a>`;

const boxOf = (element) => element.getBoundingClientRect();

/** Resizes the game through every size, within one task so that nothing is painted, and lists the faults. */
export async function sweep(game, screen, moreFaults = () => []) {
  await nextTask();
  finishAnimations(game);
  const faults = SIZES.flatMap(([width, height]) => {
    game.style.cssText = `width: ${width}px; height: ${height}px; max-width: none`;
    const found = [...layoutFaults(game), ...moreFaults(width, height)];
    return found.length ? `${screen} at ${width} × ${height}: ${found.join(', ')}` : [];
  });
  game.style.cssText = '';
  return faults;
}

/** Adds to a screen what only a long run would bring, and returns it. */
function addBefore(element, markup) {
  element.insertAdjacentHTML('beforebegin', markup);
  return element.previousElementSibling;
}

export function layout(driver) {
  const { ready } = fixtures(driver);
  const VARIANTS = {
    'as it comes': { notice: driver.notice.english, badge: 'Hot streak' },
    'in German, with a time limit and the host’s content': {
      attributes: `time-limit="60" messages='${JSON.stringify(GERMAN[driver.tag])}'`,
      children: HOST_CONTENT,
      notice: driver.notice.german,
      badge: 'Dosenöffner',
    },
  };

  const missing = (game, names) =>
    names.filter((name) => !isInSight(part(game, name), game)).map((name) => `the ${name} is missing`);

  /** The field has its share of the box, no touch button lies on it, and a notice is clear of the hero's path. */
  function* playFaults(game, name, width, height) {
    const readouts = ['score', 'health', 'time'].filter((readout) => part(game, readout));
    yield* missing(game, [name, 'pause-button', ...readouts]);
    const field = boxOf(part(game, 'field'));
    if (Math.max(field.width / width, field.height / height) < 0.5) yield 'the field is small';
    for (const button of parts(game, 'pad-button'))
      if (overlap(boxOf(button), field)) yield `"${nameOf(button)}" is on the field`;
    const [top, bottom] = driver.path[name].map(
      (y) => field.top + (y * field.height) / game.snapshot().field.height,
    );
    const path = { left: field.left, right: field.right, top, bottom };
    if (overlap(boxOf(part(game, name)), path)) yield `the ${name} is in the hero’s path`;
    const lines = new Set(
      parts(game, 'readout')
        .filter((readout) => isInSight(readout, game))
        .map((readout) => Math.round(boxOf(readout).top)),
    );
    if (lines.size > 1) yield 'the readouts take two lines';
  }

  itInChromium('names no keys on a touch screen', 'emulation', async () => {
    afterTest(() => setTouchScreen(false));
    await setTouchScreen(true);
    await until(() => matchMedia('(hover: none)').matches);
    const game = await ready();
    const keyNames = () => [...game.shadowRoot.querySelectorAll('kbd, .hint small')].filter(isShown);
    expect(keyNames()).to.have.length(0);
    await start(game);
    await nextTask();
    expect(part(game, 'hint')).to.exist;
    expect(keyNames()).to.have.length(0);
  });

  it('outlines its title in a way that needs no paint-order', async () => {
    const { webkitTextStrokeWidth, textShadow } = getComputedStyle(part(await ready(), 'title'));
    expect(webkitTextStrokeWidth).to.equal('0px');
    expect(textShadow).to.not.equal('none');
  });

  it('centres a logo and a coupon above the statistics, with the buttons in view on a phone', async () => {
    const game = await ready(
      `width="360" height="640" ${driver.fullestResult ?? ''} messages='${JSON.stringify(GERMAN[driver.tag])}'`,
      `<img slot="game-over" alt="Logo" width="200" height="200" src="${LOGO}">
      <p slot="game-over" style="width: 200px; padding: 10px; border: 2px dashed">10% off with<br>ACORN-1234</p>`,
    );
    await start(game);
    game.end();
    await nextTask();
    finishAnimations(game);
    const middleOf = (element) => boxOf(element).left + boxOf(element).width / 2;
    for (const child of game.children) {
      expect(middleOf(child)).to.be.closeTo(middleOf(part(game, 'panel')), 1);
      expect(boxOf(child).bottom).to.be.at.most(boxOf(part(game, 'stats')).top);
    }
    expect(layoutFaults(game)).to.eql([]);
    game.lastChild.style.height = '900px';
    for (const button of parts(part(game, 'panel'), 'button')) {
      expect(boxOf(button).bottom, nameOf(button)).to.be.at.most(boxOf(game).bottom);
    }
  });

  describe('in any box from 280 × 200 up', function () {
    // Each test lays the game out some hundreds of times.
    this.timeout(120_000);

    const expectNone = (faults) => expect(faults.length, `\n${faults.join('\n')}\n`).to.equal(0);
    const inGerman = `messages='${JSON.stringify(GERMAN[driver.tag])}'`;

    it('a locked game fits', async () => {
      const game = await ready(`locked ${inGerman}`);
      const faults = await sweep(game, 'title');
      await start(game);
      game.end();
      expectNone([...faults, ...(await sweep(game, 'result'))]);
    });

    itIf(driver.hasPad)('a run fits without its touch buttons', async () => {
      const game = await ready(`pad="off" ${inGerman}`);
      await start(game);
      expectNone(await sweep(game, 'hint', (...size) => playFaults(game, 'hint', ...size)));
    });

    for (const [variant, { attributes = '', children, notice, badge }] of Object.entries(VARIANTS)) {
      it(`the title screen fits, ${variant}`, async () => {
        const game = await ready(attributes, children);
        // The host's logo may take the title's place.
        const faults = await sweep(game, 'title', () => missing(game, children ? [] : ['title']));
        await play(game, nameOf(part(game, 'play-button')));
        await driver.score(game);
        await driver.keepScore?.(game);
        await playOut(game);
        game.reset();
        await nextTask();
        expect(textOf(part(game, 'title-best'))).to.match(/\d/);
        expectNone([...faults, ...(await sweep(game, 'title with a best score'))]);
      });

      it(`a run fits, ${variant}`, async () => {
        const game = await ready(attributes, children);
        await start(game);
        await nextTask();
        const score = part(game, 'score').lastElementChild;
        [...score.childNodes].find((node) => node instanceof Text).data = '1,234';
        const faults = await sweep(game, 'hint', (...size) => playFaults(game, 'hint', ...size));
        const banner = addBefore(part(game, 'hint'), `<p class="pill banner" part="banner">${notice}</p>`);
        faults.push(...(await sweep(game, 'notice', (...size) => playFaults(game, 'banner', ...size))));
        banner.remove();
        // The note that the keys are dead shows in the hint's place, and only where there is a mouse.
        const [hint, note] = game.shadowRoot.querySelectorAll('.hint');
        hint.style.display = 'none';
        note.style.display = 'block';
        faults.push(...(await sweep(game, 'focus note')));
        game.pause();
        expectNone([...faults, ...(await sweep(game, 'pause'))]);
      });

      it(`the result fits, ${variant}`, async () => {
        const game = await ready(`time-limit="1" ${driver.fullestResult ?? ''} ${attributes}`, children);
        await start(game);
        await playOut(game);
        if (driver.achievement) {
          const item = `<li part="achievement"><svg></svg><span>${badge}</span></li>`;
          part(game, 'stats').insertAdjacentHTML('afterend', `<ul class="row">${item.repeat(6)}</ul>`);
        }
        const details = driver.achievement ? ['stats', 'achievement'] : ['stats'];
        const wanted = (width, height) => (height >= 320 || width > 520 ? details : []);
        expectNone(
          await sweep(game, 'result', (...size) => missing(game, ['final-score', ...wanted(...size)])),
        );
      });
    }
  });
}
