import { expect } from '@open-wc/testing';
import { itInChromium, sendWheel, touch } from '../support/commands.js';
import { afterTest, centreOf, clock, until } from '../support/game.js';
import { autostarted, embed, expectActions, finish, locate, pathOf, playing } from './support/runs.js';
import { collect } from './support/spies.js';

const TOUCH = 'real touches';

// A box of its own for each test, so that one test's momentum cannot scroll the next.
const SCROLLER =
  '<div style="height: 800px; overflow: auto"><div class="here" style="height: 1000px"></div></div>';
const scrolled = (game) => game.parentNode.parentNode.scrollTop;

async function swipeUp(game) {
  const [x, y] = centreOf(game);
  afterTest(touch.cancel);
  await touch.start([x, y]);
  for (const distance of [40, 80, 120]) await touch.move([x, y - distance]);
  await touch.end();
}

export function scrollingSuite(driver) {
  const after = (change) => async () => {
    const game = await playing(driver, SCROLLER);
    change(game);
    // Scrolling is decided from what was last rendered.
    await clock.realFrame();
    return game;
  };
  const notPlaying = {
    'on the title screen': () => embed(driver, SCROLLER),
    'while paused': after((game) => game.pause()),
    'when the run is over': after(finish),
  };

  describe('Scrolling', () => {
    for (const [when, prepare] of Object.entries({ ...notPlaying, 'during play': after(() => {}) })) {
      it(`leaves the wheel to the page ${when}`, async () => {
        const game = await prepare();
        await sendWheel(centreOf(game), { deltaY: 100 });
        await until(() => scrolled(game));
      });
    }

    for (const [when, prepare] of Object.entries(notPlaying)) {
      itInChromium(`leaves a swipe to the page ${when}`, TOUCH, async () => {
        const game = await prepare();
        await swipeUp(game);
        await until(() => scrolled(game));
      });
    }

    itInChromium('leaves a swipe to the page in a run that started by itself', TOUCH, async () => {
      const game = await autostarted(driver, SCROLLER);
      await clock.realFrame();
      await swipeUp(game);
      await until(() => scrolled(game));
      expectActions(game, { actions: [] });
    });

    itInChromium('takes touches in such a run once it is tapped', TOUCH, async () => {
      const game = await autostarted(driver, SCROLLER);
      const clicks = collect('click');
      await touch.start(locate(game, driver.gesture.from));
      await touch.end();
      await until(() => clicks.length);
      await clock.realFrame();
      const [from, to] = pathOf(game, driver.gesture);
      await touch.start(from);
      await touch.move(to);
      await touch.end();
      expectActions(game, driver.gesture);
    });

    itInChromium('does not scroll by touch in a run that the player started', TOUCH, async () => {
      const game = await after(() => {})();
      const cancels = collect('pointercancel');
      await swipeUp(game);
      await clock.realFrame();
      expect(cancels).to.be.empty;
      expect(scrolled(game)).to.equal(0);
    });

    it('does not scroll the page to take focus', async () => {
      const game = await playing(driver, SCROLLER);
      game.parentNode.style.paddingTop = '700px';
      game.pause();
      game.resume();
      finish(game);
      await clock.realFrame();
      expect([scrolled(game), scrollY]).to.eql([0, 0]);
    });
  });
}
