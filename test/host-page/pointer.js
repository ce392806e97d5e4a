import { expect } from '@open-wc/testing';
import { browserName, itInChromium, sendKeys, sendMouse, touch } from '../support/commands.js';
import { afterTest, clock, hold, release, render, until } from '../support/game.js';
import { openPage } from './support/frames.js';
import { begin, create, embedIn, expectActions, pathOf, perform, playing } from './support/runs.js';
import { collect, listen } from './support/spies.js';

const TOUCH = 'real touches';

const PLACES = {
  'in plain flow': '',
  'scaled down': 'scale: 0.6',
  'scaled unevenly': 'transform: scale(1.5, 0.8); transform-origin: 0 0',
  rotated: 'rotate: 35deg; margin: 60px 300px',
  'upside down and mirrored': 'transform: rotate(180deg) scaleX(-1)',
  'in perspective': 'transform: perspective(900px) rotateY(25deg)',
  'in a right-to-left page': 'direction: rtl',
  'in a vertical writing mode': 'writing-mode: vertical-rl; height: 700px',
};

export function pointerSuite(driver) {
  const { gesture, overshoot, secondFinger, key } = driver;
  const interrupted = driver.actsOnRelease ? [] : gesture.actions;

  /** After a press was taken away, it has done no more than it may, and the keys are free to act. */
  async function expectInterrupted(game) {
    clock.advance(0.5);
    game.focus();
    await sendKeys({ press: key.name });
    expectActions(game, { ...gesture, actions: [...interrupted, ...key.actions] });
  }

  describe('Pointer', () => {
    for (const [place, style] of Object.entries(PLACES)) {
      it(`gives the same action ${place}`, async () => {
        const game = await playing(driver, `<div class="here" style="width: fit-content; ${style}"></div>`);
        await perform(game, gesture);
        expectActions(game, gesture);
      });
    }

    for (const zoom of [0.6, 1.25]) {
      it(`gives the same action under zoom: ${zoom}`, async () => {
        const game = await playing(driver, '<div class="here" style="position: absolute; inset: 0"></div>');
        const path = pathOf(game, gesture);
        game.parentNode.style.zoom = zoom;
        await clock.realFrame();
        // Browsers disagree on the rectangles of zoomed boxes, so the path is scaled by hand.
        await hold(...path.map((point) => point.map((value) => Math.round(value * zoom))));
        await release();
        expectActions(game, gesture);
      });
    }

    it('gives the same action with a border, padding and scenery beside the field', async () => {
      const style = 'width: 900px; height: 500px; border: 9px solid; padding: 20px 5px 0 40px';
      const game = await playing(driver, undefined, { style });
      await perform(game, gesture);
      expectActions(game, gesture);
    });

    it('gives the same action inside a closed shadow root', async () => {
      const game = render('').attachShadow({ mode: 'closed' }).appendChild(create(driver));
      await begin(game);
      await perform(game, gesture);
      expectActions(game, gesture);
    });

    it('gives the same action just after the page shifted and an inner box scrolled', async () => {
      const box =
        '<div class="here" style="height: 700px; overflow: auto"><p style="height: 200px"></p></div>';
      const game = await playing(driver, box);
      game.parentNode.style.margin = '50px 130px';
      game.parentNode.scrollTop = 120;
      await perform(game, gesture);
      expectActions(game, gesture);
    });

    it('acts once when released outside the element, and selects nothing', async () => {
      const game = await playing(driver, `<div class="here"></div><p>${'Some text. '.repeat(300)}</p>`);
      await perform(game, overshoot);
      expect(String(getSelection())).to.equal('');
      expectActions(game, overshoot);
    });

    it('acts once when released outside its frame', async () => {
      const view = await openPage({ scripts: [driver.standalone], height: driver.naturalSize.height + 20 });
      const game = await begin(await embedIn(view, driver));
      await perform(game, overshoot);
      expectActions(game, overshoot);
    });

    it('acts once when released over another frame', async () => {
      const game = await playing(driver);
      await openPage({ width: 1000, height: 200 });
      await perform(game, overshoot);
      expectActions(game, overshoot);
    });

    it('drops a press that a pause interrupts', async () => {
      const game = await playing(driver);
      await hold(...pathOf(game, gesture));
      game.pause();
      game.resume();
      await release();
      await expectInterrupted(game);
    });

    it('drops a press when the element is moved', async () => {
      const game = await playing(driver);
      await hold(...pathOf(game, gesture));
      game.parentNode.append(game);
      await release();
      await expectInterrupted(game);
    });

    it('drops a press that a carousel around it captures', async () => {
      const game = await playing(driver);
      const carousel = game.parentNode;
      listen(
        carousel,
        'pointermove',
        ({ pointerId, buttons }) => buttons && carousel.setPointerCapture(pointerId),
      );
      await perform(game, gesture);
      await expectInterrupted(game);
    });

    it('drops a press whose end the page keeps to itself', async () => {
      const game = await playing(driver);
      listen(document, 'pointerup', (event) => event.stopPropagation(), true);
      await perform(game, gesture);
      await expectInterrupted(game);
    });

    // WebKit's driver cannot release the right button.
    (browserName === 'webkit' ? it.skip : it)('ignores a right click, and shows no menu', async () => {
      const game = await playing(driver);
      const menus = collect('contextmenu');
      const [from, to] = pathOf(game, gesture);
      await sendMouse({ type: 'move', position: from });
      await sendMouse({ type: 'down', button: 'right' });
      await sendMouse({ type: 'move', position: to });
      await sendMouse({ type: 'up', button: 'right' });
      expect(menus.map((event) => event.defaultPrevented)).to.eql([true]);
      expectActions(game, { actions: [] });
    });

    describe('by touch', () => {
      async function touchAndMove(game) {
        const [from, to] = pathOf(game, gesture);
        afterTest(touch.cancel);
        await touch.start(from);
        await touch.move(to);
        return [from, to];
      }

      itInChromium('gives the same action', TOUCH, async () => {
        const game = await playing(driver);
        await touchAndMove(game);
        await touch.end();
        expectActions(game, gesture);
      });

      itInChromium('drops a touch that the system cancels', TOUCH, async () => {
        const game = await playing(driver);
        const cancels = collect('pointercancel');
        await touchAndMove(game);
        await touch.cancel();
        await until(() => cancels.length);
        await expectInterrupted(game);
      });

      itInChromium('is not disturbed by a second finger', TOUCH, async () => {
        const game = await playing(driver);
        const [[x, y]] = await touchAndMove(game);
        await touch.start([x + 90, y - 200], 1);
        await touch.move([x + 40, y - 100], 1);
        await touch.end(1);
        await touch.end();
        expectActions(game, { ...gesture, actions: [...gesture.actions, ...secondFinger] });
      });

      // A real long press is a wait, so this sends the event that the browser makes of one.
      itInChromium('shows no menu on a long press, and goes on', TOUCH, async () => {
        const game = await playing(driver);
        const [from] = await touchAndMove(game);
        const target = game.shadowRoot.elementFromPoint(...from);
        expect(target.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }))).to.be.false;
        expect(getComputedStyle(target).userSelect).to.equal('none');
        await touch.end();
        expectActions(game, gesture);
      });
    });
  });
}
