import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import { advanceUntil, clock, logEvents, nextTask, press, until } from '../support/game.js';
import { embed, expectActions, expectRunning, playing } from './support/runs.js';
import { listen } from './support/spies.js';

const REACTIONS = {
  restarts: (game) => void game.start(),
  resets: (game) => game.reset(),
  pauses: (game) => game.pause(),
  resumes: (game) => game.resume(),
  removes: (game) => game.remove(),
  moves: (game) => game.parentNode.append(game),
};

/** What may follow each event. A run can be restarted at any time. */
const MAY_FOLLOW = {
  none: [],
  'game-start': ['game-pause', 'game-over'],
  'game-resume': ['game-pause', 'game-over'],
  'game-pause': ['game-resume'],
  'game-over': [],
};
const PHASE_AFTER = {
  'game-start': 'playing',
  'game-resume': 'playing',
  'game-pause': 'paused',
  'game-over': 'over',
};

export function listenersSuite(driver) {
  const lose = async (game, hasFired) => {
    for (const [name, value] of Object.entries(driver.losing ?? {})) game.setAttribute(name, value);
    await game.start();
    advanceUntil(hasFired, 60, 10);
  };
  const pause = async (game) => {
    await game.start();
    game.pause();
  };
  /** For each event, how to bring it about from the title screen. */
  const CAUSES = {
    'start-request': (game) => press(game, 'Play'),
    'game-start': (game) => game.start(),
    'game-pause': pause,
    'game-resume': (game) => pause(game).then(() => game.resume()),
    async score(game, hasFired) {
      await game.start();
      clock.advance(0.5);
      await driver.aimToScore(game);
      advanceUntil(hasFired);
    },
    damage: lose,
    'game-over': lose,
    // The game moves focus between its screens, and that runs the page's listeners too.
    async focusin(game) {
      const start = game.parentNode.appendChild(document.createElement('button'));
      start.textContent = 'Go';
      start.onclick = () => game.start();
      await press(game.parentNode, 'Go');
    },
    async focusout(game) {
      game.innerHTML = '<pause-overlay></pause-overlay>';
      await press(game, 'Play');
      await sendKeys({ press: 'p' });
    },
  };

  describe('Listeners', () => {
    for (const [type, cause] of Object.entries(CAUSES)) {
      for (const [verb, react] of Object.entries(REACTIONS)) {
        itIf(type !== 'damage' || driver.hasHealth)(
          `stays sound when a listener for ${type} ${verb} it`,
          async () => {
            const game = await embed(driver, undefined, { muted: '' });
            const home = game.parentNode;
            // With the engine loaded, each cause has its effect at once.
            await game.start();
            game.reset();
            const log = logEvents(game, Object.keys(PHASE_AFTER));
            const phases = [];
            for (const name of Object.keys(PHASE_AFTER)) listen(game, name, () => phases.push(game.phase));
            let fired = false;
            const listener = () => {
              fired = true;
              react(game);
            };
            game.addEventListener(type, listener, { once: true });
            await cause(game, () => fired);
            await nextTask();

            expect(phases, 'the phase during each event').to.eql(log.types.map((name) => PHASE_AFTER[name]));
            log.types.forEach((name, index) => {
              const allowed = ['game-start', ...MAY_FOLLOW[log.types[index - 1] ?? 'none']];
              // A pause that is undone while it is still moving focus is never announced.
              if (type === 'focusout') allowed.push('game-resume');
              expect(allowed, log.types.join()).to.include(name);
            });
            expect(clock.pending, 'loops').to.equal(game.phase === 'playing' ? 1 : 0);
            if (game.phase === 'playing') expect(game.isConnected).to.be.true;

            game.removeEventListener(type, listener);
            home.append(game);
            await game.start();
            expectRunning(game);
          },
        );
      }
    }

    it('plays on a page that pauses it whenever focus leaves it', async () => {
      const game = await embed(driver, '<div class="here"></div><input>');
      listen(game, 'focusout', () => game.pause());
      await press(game, 'Play');
      await until(() => game.phase !== 'ready');
      expectRunning(game);
      await sendKeys({ press: 'p' });
      await sendKeys({ press: 'Enter' });
      expectRunning(game);
      document.querySelector('input').focus();
      expect(game.phase).to.equal('paused');
      expect(document.activeElement.localName).to.equal('input');
    });

    it('is not harmed by a listener that changes what it is given', async () => {
      const game = await embed(driver);
      listen(game, 'game-start', ({ detail }) => Object.assign(detail.settings, { timeLimit: 0.1 }));
      await game.start();
      expectRunning(game);
    });

    it('plays on a page that stops and cancels every event on its way up', async () => {
      const game = await playing(driver);
      for (const type of [
        'keydown',
        'keyup',
        'pointerdown',
        'pointerup',
        'mousedown',
        'click',
        'game-over',
      ]) {
        listen(game, type, (event) => (event.stopPropagation(), event.preventDefault()));
      }
      await press(game, 'Pause');
      await press(game, 'Resume');
      await sendKeys({ press: driver.key.name });
      expectActions(game, driver.key);
    });
  });
}
