import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import { clock, descendants, nextTask, until } from '../support/game.js';
import { embed, finish, playing } from './support/runs.js';
import { setHidden, watchAudio, watchTimers } from './support/spies.js';

const LONG_PAGE = '<div class="here" style="height: 3000px"></div>';

const WAYS_TO_STOP = {
  paused: (game) => game.pause(),
  over: finish,
  reset: (game) => game.reset(),
  'off screen': () => scrollTo(0, 1500),
  'not displayed': (game) => (game.hidden = true),
  'in a hidden tab': () => setHidden(true),
  removed: (game) => game.remove(),
};

export function idleSuite(driver) {
  describe('Idle', () => {
    let timers, contexts;
    beforeEach(() => {
      timers = watchTimers();
      contexts = watchAudio();
    });

    async function expectIdle(game) {
      await nextTask();
      expect(clock.pending, 'frame callbacks').to.equal(0);
      expect(timers.size, 'timers').to.equal(0);
      const animations = descendants(game).flatMap((element) => element.getAnimations());
      const endless = animations.filter(({ effect }) => effect.getComputedTiming().endTime === Infinity);
      expect(endless.length, 'endless animations').to.equal(0);
      // A run's last notes may ring on.
      await until(() => contexts.every(({ released }) => released));
    }

    it('does nothing on the title screen', async () => expectIdle(await embed(driver)));

    it('does nothing while it waits off screen to start by itself', async () => {
      const game = await embed(driver, '<div class="here" style="margin-top: 3000px"></div>', {
        autostart: '',
      });
      await expectIdle(game);
      expect(game.phase).to.equal('ready');
      game.scrollIntoView();
      await until(() => game.phase === 'playing');
    });

    for (const [state, stop] of Object.entries(WAYS_TO_STOP)) {
      it(`does nothing once ${state}`, async () => {
        const game = await playing(driver, LONG_PAGE);
        await sendKeys({ press: driver.key.name });
        clock.advance(0.2);
        expect(clock.pending).to.equal(1);
        stop(game);
        await until(() => game.phase !== 'playing');
        await expectIdle(game);
      });
    }
  });
}
