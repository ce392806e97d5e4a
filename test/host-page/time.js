import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import { click, clock, logEvents, press, until } from '../support/game.js';
import { openPage } from './support/frames.js';
import {
  begin,
  canvasesOf,
  embed,
  embedIn,
  expectRunning,
  finish,
  looksSame,
  pixelsOf,
  playing,
} from './support/runs.js';
import { setHidden } from './support/spies.js';

const MINUTE = 60_000;

export function timeSuite(driver) {
  /** Checks that the run pauses for `reason`, waits after `comeBack`, and goes on from where it was. */
  async function expectWaiting(game, reason, leave, comeBack) {
    clock.advance(0.5);
    const log = logEvents(game);
    const before = game.snapshot();
    await leave();
    await until(() => game.phase === 'paused');
    game.resume();
    clock.frame(MINUTE);
    await comeBack();
    await clock.realFrame();
    clock.frame();
    expect(game.phase).to.equal('paused');
    await press(game, 'Resume');
    clock.frame(MINUTE);
    expect(game.snapshot()).to.eql(before);
    expect(log.of('game-pause').map((detail) => detail.reason)).to.eql([reason]);
    expectRunning(game);
  }

  describe('Time', () => {
    it('plays the same run at 30, 60, 120 and 144 Hz', async () => {
      const game = await embed(driver);
      const runs = [];
      for (const hz of [30, 60, 120, 144]) {
        await begin(game, runs.length ? 'Play again' : 'Play');
        await until(() => game.phase === 'playing');
        clock.advance(0.5, hz);
        await sendKeys({ press: driver.key.name });
        clock.advance(0.5, hz);
        runs.push([game.snapshot(), finish(game, hz).replay]);
      }
      for (const run of runs) expect(run).to.eql(runs[0]);
    });

    for (const hz of [30, 60, 120, 144]) {
      it(`shows motion on every frame at ${hz} Hz`, async () => {
        const game = await playing(driver, undefined, driver.losing);
        // The first-run hint, lower down, moves by itself and would hide a field that does not.
        const topHalf = () => {
          const pixels = pixelsOf(canvasesOf(game)[1]);
          return pixels.subarray(0, pixels.length / 2);
        };
        clock.advance(0.1);
        for (let frame = 0; frame < 6; frame++) {
          const before = topHalf();
          clock.frame(1000 / hz);
          expect(looksSame(topHalf(), before), `frame ${frame} stands still`).to.be.false;
        }
      });
    }

    it('neither jumps nor catches up after a long stall', async () => {
      const game = await playing(driver);
      clock.frame(MINUTE);
      expect(game.snapshot().time).to.be.at.most(1 / 60);
      expectRunning(game);
    });

    it('waits while its tab is hidden', async () => {
      await expectWaiting(
        await playing(driver),
        'hidden',
        () => setHidden(true),
        () => setHidden(false),
      );
    });

    // The runner's page cannot be left, so these are the events of the back-forward cache.
    it('waits after Back from another page', async () => {
      const pass = (type, hidden) => () => {
        dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
        setHidden(hidden);
      };
      await expectWaiting(await playing(driver), 'hidden', pass('pagehide', true), pass('pageshow', false));
    });

    it('waits while it is scrolled out of view', async () => {
      const game = await playing(driver, '<div class="here" style="height: 3000px"></div>');
      await expectWaiting(
        game,
        'offscreen',
        () => scrollTo(0, 1500),
        () => scrollTo(0, 0),
      );
    });

    it('waits while focus is in another frame', async () => {
      const game = await playing(driver);
      const view = await openPage({ height: 100 });
      const field = view.document.body.appendChild(view.document.createElement('input'));
      await expectWaiting(
        game,
        'blur',
        () => click(field),
        () => {},
      );
    });

    it('pauses in a frame when the player clicks the page around it, and leaves focus there', async () => {
      const view = await openPage({ scripts: [driver.standalone] });
      const game = await begin(await embedIn(view, driver));
      const field = view.frameElement.parentNode.appendChild(document.createElement('input'));
      await click(field);
      await until(() => game.phase === 'paused');
      await sendKeys({ type: 'a' });
      expect(field.value).to.equal('a');
      await press(game, 'Resume');
      expectRunning(game);
    });

    it('pauses a run that is started where an inner box hides it', async () => {
      const box =
        '<div class="here" style="height: 99px; overflow: auto"><p style="height: 200px"></p></div>';
      const game = await embed(driver, box);
      const log = logEvents(game);
      await game.start();
      await until(() => game.phase === 'paused');
      expect(log.of('game-pause')[0].reason).to.equal('offscreen');
    });
  });
}
