import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import {
  advanceUntil,
  afterTest,
  button,
  clock,
  EVENTS,
  logEvents,
  nextTask,
  play,
  press,
  render,
  REQUESTS,
} from '../support/game.js';
import { fixtures, playOut, start } from './fixtures.js';

export function events(driver) {
  const { tag, hasHealth, ending } = driver;
  const isSent = (type) => type !== 'damage' || hasHealth;
  const { markup, ready, playing, paused } = fixtures(driver);

  describe('events', () => {
    it('bubble out of shadow roots, with plain details', async () => {
      const log = logEvents(document, [...EVENTS, ...REQUESTS]);
      const root = render('').attachShadow({ mode: 'open' });
      root.innerHTML = markup('volume="loud"');
      const game = root.firstChild;
      await clock.realFrame();
      await play(game);
      await driver.score(game);
      game.pause();
      game.resume();
      await playOut(game);

      const sent = EVENTS.filter((type) => !/^(achievement|replay-)/.test(type) && isSent(type));
      expect(log.types).to.include.members(sent);
      expect(log.types.includes('damage')).to.equal(hasHealth);
      for (const { type, detail, cancelable } of log.events) {
        expect(JSON.parse(JSON.stringify(detail)), type).to.eql(detail);
        expect(detail.game, type).to.equal(tag);
        expect(detail.time, type).to.be.a('number');
        expect(cancelable, type).to.equal(REQUESTS.includes(type));
      }
      const FIELDS = {
        'game-start': ['seed', 'settings'],
        score: ['score', 'points', 'cause'],
        damage: ['health', 'amount', 'cause'],
        'game-pause': ['reason'],
        'game-resume': [],
        'game-over': ['score', 'best', 'reason', 'stats', 'replay'],
        'game-error': ['kind', 'message', 'attribute', 'value'],
      };
      for (const type of sent) expect(log.of(type)[0], type).to.have.keys('game', 'time', ...FIELDS[type]);
      expect(log.of('game-start')[0].settings).to.eql(game.settings);
      expect(log.of('game-pause')[0].reason).to.equal('host');
      if (ending === 'health') expect(log.of('damage').at(-1).health).to.equal(0);
      const { score, time } = game.snapshot();
      expect(log.of('game-over')).to.have.length(1);
      expect(log.of('game-over')[0]).to.include({ score, time, best: score, reason: ending });
    });

    it('give the total and the change of each score', async () => {
      const log = logEvents();
      const game = await playing();
      await driver.score(game);
      await driver.score(game);
      const [first, second] = log.of('score');
      expect(second.score)
        .to.equal(first.points + second.points)
        .and.equal(game.score);
    });

    it('never include game-over for a run that is restarted or reset', async () => {
      const log = logEvents();
      const game = await playing('time-limit="1"');
      clock.advance(0.9);
      await start(game);
      clock.advance(0.9);
      game.reset();
      clock.advance(2, 10);
      expect(log.types).to.eql(['game-start', 'game-start']);
    });

    it('are not changed for the game by a listener that changes them', async () => {
      const game = await ready('time-limit="1"');
      const log = logEvents();
      game.addEventListener('game-start', ({ detail }) => (detail.settings.timeLimit = 5));
      await start(game);
      clock.advance(2, 10);
      expect(log.of('game-over')[0].replay.settings.timeLimit).to.equal(1);
    });
  });

  describe('a listener', () => {
    const OUTCOMES = { start: ['playing'], reset: ['ready'], remove: ['paused', 'over'] };
    const CAUSES = {
      'game-start': (game) => game.start(),
      score: (game, heard) => driver.score(game).catch((error) => heard() || Promise.reject(error)),
      damage: (game, heard) => {
        advanceUntil(heard, 120, 6);
      },
      'game-pause': (game) => game.pause(),
      'game-resume': (game) => [game.pause(), game.resume()],
      'game-over': (game, heard) => CAUSES.damage(game, heard),
    };

    for (const [type, cause] of Object.entries(CAUSES)) {
      itIf(isSent(type))(`of ${type} may call any method, or remove the element`, async () => {
        for (const method of ['start', 'pause', 'resume', 'reset', 'remove']) {
          const game = await ready();
          await start(game);
          const log = logEvents(game);
          let heard = false;
          const listener = () => {
            heard = true;
            game[method]();
          };
          game.addEventListener(type, listener, { once: true });
          await cause(game, () => heard);
          await nextTask();
          if (method in OUTCOMES) expect(game.phase, method).to.be.oneOf(OUTCOMES[method]);
          expect(clock.pending, `loops after ${method}()`).to.equal(game.phase === 'playing' ? 1 : 0);
          expect(log.of('game-over'), method).to.have.length(type === 'game-over' ? 1 : 0);
          game.remove();
          await nextTask();
        }
      });
    }

    itIf(ending === 'health')('that pauses on the last damage does not hold back game-over', async () => {
      const log = logEvents();
      const game = await playing();
      game.addEventListener('damage', ({ detail }) => detail.health || game.pause());
      await playOut(game);
      expect(game.phase).to.equal('over');
      expect(log.of('game-over')).to.have.length(1);
    });
  });

  describe('requests', () => {
    const over = async () => {
      const game = await ready();
      await start(game);
      await playOut(game);
      return game;
    };
    const CASES = [
      // The state, what is pressed, the request, the element that it comes from, and what it brings about.
      [ready, 'Play', 'start', tag, { phase: 'playing' }],
      [ready, 'Mute', 'mute', tag, { muted: true }],
      [ready, 'Hard', 'config', tag, { difficulty: 'hard' }],
      [playing, 'Pause', 'pause', 'score-hud', { phase: 'paused' }],
      [playing, 'Mute', 'mute', 'score-hud', { muted: true }],
      [playing, 'Escape', 'pause', tag, { phase: 'paused' }],
      [paused, 'Resume', 'resume', 'pause-overlay', { phase: 'playing' }],
      [paused, 'Restart', 'start', 'pause-overlay', { phase: 'playing' }],
      [paused, 'Menu', 'reset', 'pause-overlay', { phase: 'ready' }],
      [paused, 'Mute', 'mute', 'pause-overlay', { muted: true }],
      [over, 'Play again', 'start', tag, { phase: 'playing' }],
      [over, 'Menu', 'reset', tag, { phase: 'ready' }],
    ];

    for (const [setUp, name, request, source, effect] of CASES) {
      it(`${name}, while ${setUp.name}, sends ${request}-request and acts unless it is cancelled`, async () => {
        const game = await setUp();
        const act = () => (name === 'Escape' ? sendKeys({ press: name }) : press(game, name));
        const sources = [];
        // The window is the last to hear.
        const cancel = (event) => {
          sources.push(event.composedPath()[0].localName);
          event.preventDefault();
        };
        addEventListener(`${request}-request`, cancel, { once: true });
        afterTest(() => removeEventListener(`${request}-request`, cancel));
        const log = logEvents(document, REQUESTS);
        await act();
        expect(sources).to.eql([source]);
        expect(game).to.not.include(effect);
        await act();
        expect(game).to.include(effect);
        expect(log.types).to.eql([`${request}-request`, `${request}-request`]);
      });
    }

    it('let a host fetch a seed and then start, with the player’s picks', async () => {
      const log = logEvents();
      const game = await ready();
      game.addEventListener('start-request', (event) => event.preventDefault());
      await press(game, 'Hard');
      await press(game, 'Play');
      expect(button(game, 'Play')).to.exist;
      game.seed = 'from the server';
      await game.start();
      expect(log.of('game-start')).to.have.length(1);
      expect(log.of('game-start')[0]).to.nested.include({
        seed: 'from the server',
        'settings.difficulty': 'hard',
      });
    });

    it('are not sent by methods or properties', async () => {
      const log = logEvents(document, REQUESTS);
      const game = await paused();
      game.resume();
      game.reset();
      Object.assign(game, { muted: true, difficulty: 'easy' });
      await nextTask();
      expect(log.types).to.eql([]);
    });
  });
}
