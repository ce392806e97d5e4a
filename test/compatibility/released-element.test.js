// A page may hold two releases. The first to load defines <score-hud> and <pause-overlay>, which then serve both.
import { expect } from '@open-wc/testing';
import { sling } from '../games/sling-shooter/driver.js';
import { mole } from '../games/whack-a-mole/driver.js';
import { clockOf, openPage } from '../host-page/support/frames.js';
import { nextTask, part, press, textOf, until, useGames } from '../support/game.js';

const RELEASED = '/test/fixtures/releases/d889c79/whack-a-mole.js';

const loadToday = (view) => view.host.import(sling.entry);

const loadReleased = (view) =>
  new Promise((resolve, reject) => {
    const script = view.document.createElement('script');
    script.src = RELEASED;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${RELEASED} did not load.`));
    view.document.head.append(script);
  });

const ORDERS = {
  'the released game first': [loadReleased, loadToday],
  'today’s game first': [loadToday, loadReleased],
};

const gameWith = ({ tag }, children = '') =>
  `<${tag} id="${tag}" seed="a" time-limit="60" style="width: 340px; height: 440px">${children}</${tag}>`;

const LAYOUTS = {
  'their default HUD and pause panel': (driver) => gameWith(driver),
  'a HUD and a pause panel that the page wrote': (driver) =>
    `<score-hud for="${driver.tag}"></score-hud>${gameWith(driver, '<pause-overlay></pause-overlay>')}`,
};

/** Plays a game through its HUD and pause panel, which are somewhere in `box`. */
async function useHudAndPanel(box, { tag }) {
  const game = box.querySelector(tag);
  const clock = clockOf(game);
  await press(game, 'Play');
  await until(() => game.phase === 'playing' && part(box, 'hud'));
  expect(textOf(part(box, 'score')), `${tag}'s score`).to.equal('Score 0');
  expect(part(box, 'pause-panel'), `${tag}'s pause panel`).to.be.undefined;

  const before = textOf(part(box, 'time'));
  clock.advance(2, 10);
  await nextTask();
  expect(textOf(part(box, 'time')), `${tag}'s time`).not.to.equal(before);

  await press(part(box, 'hud'), 'Pause');
  expect(game.phase, tag).to.equal('paused');
  const panel = part(box, 'pause-panel');
  expect(textOf(part(panel, 'heading'))).to.equal('Paused');
  expect(panel.getRootNode().host.open).to.be.true;
  // A game's styles travel with its content, and without them both would be plain blocks.
  for (const styled of [part(box, 'hud'), panel]) {
    expect(getComputedStyle(styled).display, `${tag}'s ${styled.part}`).not.to.equal('block');
  }

  await press(panel, 'Resume');
  expect(game.phase, tag).to.equal('playing');
  expect(part(box, 'pause-panel'), `${tag}'s pause panel`).to.be.undefined;

  await press(part(box, 'hud'), 'Pause');
  await press(part(box, 'pause-panel'), 'Menu');
  expect(game.phase, tag).to.equal('ready');
}

describe('the standalone whack-a-mole of d889c79 beside today’s sling game', () => {
  useGames();

  for (const [order, loaders] of Object.entries(ORDERS)) {
    for (const [layout, markupOf] of Object.entries(LAYOUTS)) {
      it(`both work with ${layout}, loading ${order}`, async () => {
        const view = await openPage({ width: 740, height: 560 });
        for (const load of loaders) await load(view);
        const { body } = view.document;
        const drivers = [sling, mole];
        body.style.display = 'flex';
        body.innerHTML = drivers.map((driver) => `<div>${markupOf(driver)}</div>`).join('');
        await until(() => [...body.children].every((box) => part(box, 'play-button')));

        for (const [index, driver] of drivers.entries()) await useHudAndPanel(body.children[index], driver);
        expect([...view.host.warnings, ...view.host.problems]).to.eql([]);
      });
    }
  }
});
