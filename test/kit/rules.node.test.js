import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createRun, packReplay, unpackReplay, verifyReplay } from 'sling-shooter/headless';
import { boolean, checkRules, defineRules, integer, keyword, number } from 'sling-shooter/kit/rules';
import fruitCatch from '../../demo/own-game/rules.js';

const counter = (changes) => ({
  tag: 'own-counter',
  field: { width: 100, height: 100 },
  timeLimit: 5,
  settings: { lives: integer(2, 0, 9) },
  actions: { add: { amount: number(1, 0, 10), isLoud: boolean(), hand: keyword('left', ['left', 'right']) } },
  health: ({ lives }) => lives,
  start: () => ({ total: 0 }),
  apply: (state, { amount }) => void (state.total += amount),
  step() {},
  ...changes,
});

const runOf = (changes, options) => createRun(defineRules(counter(changes)), { seed: 'a', ...options });

describe('defineRules', () => {
  const MISTAKES = [
    ...['tag', 'field', 'actions', 'start', 'apply', 'step'].map((part) => [
      { [part]: undefined },
      `"${part}" is missing`,
    ]),
    [{ update() {} }, '"update" is none of tag, version'],
    [{ step: 3 }, '"step" must be a function'],
    [{ tag: 'Counter' }, '"tag" must be lower-case words with a hyphen'],
    [{ field: { width: 100 } }, '"field.height" is missing'],
    [{ timeLimit: 60_000 }, '"timeLimit" is in seconds'],
    [{ settings: { lives: 3 } }, '"settings.lives" must be made by number()'],
    [{ settings: { lives: integer(0, 1, 9) } }, '"settings.lives" is 0, but accepts a whole number from 1'],
    [{ settings: { seed: boolean() } }, '"settings.seed" has a name that is taken'],
    [{ settings: { 'top-speed': boolean() } }, '"settings.top-speed" must be named in camelCase'],
    [{ actions: { add: { tick: boolean() } } }, '"actions.add.tick" has a name that is taken'],
    [{ actions: { add: true } }, '"actions.add" must be an object'],
    [{ actions: {} }, '"actions" must have at least one'],
    [{ difficulties: { hard: { life: 1 } } }, '"difficulties.hard.life" is not a setting'],
    [{ difficulties: { hard: { lives: 10 } } }, '"difficulties.hard.lives" is 10, but accepts'],
    [{ cues: { added: true } }, '"cues.added" must be an object'],
  ];
  for (const [changes, message] of MISTAKES) {
    it(`says: ${message}`, () => {
      const hasMessage = (error) => error.message.startsWith(`defineRules: ${message}`);
      assert.throws(() => defineRules(counter(changes)), hasMessage);
    });
  }
});

describe('a run of a host’s own rules', () => {
  it('fills in, rounds and clamps the fields of an action, and drops any others', () => {
    const run = runOf();
    for (const amount of [undefined, 1.2341, 99, -1]) run.act({ type: 'add', amount, extra: 1 });
    run.step();
    const recorded = [1, 1.235, 10, 0].map((amount) => ({ amount, isLoud: false, hand: 'left' }));
    assert.deepEqual(
      run.replay().actions,
      recorded.map((fields) => ({ tick: 0, type: 'add', ...fields })),
    );
    assert.equal(run.snapshot().state.total, 12.235);
  });

  it('refuses a malformed action, naming its field', () => {
    const { act } = runOf();
    assert.throws(() => act({ type: 'toString' }), /There is no action "toString". The game has add/);
    assert.throws(() => act({ type: 'add', amount: NaN }), /amount must be a number from 0 to 10/);
    assert.throws(() => act({ type: 'add', isLoud: 1 }), /isLoud must be true or false/);
    assert.throws(() => act({ type: 'add', hand: 'both' }), /hand must be one of left, right/);
  });

  it('reports scores, achievements and damage, and ends when the health is gone', () => {
    const step = (_, run) => {
      run.award(5, 'tick');
      run.achieve('first');
      run.hurt(run.tick, 'spike');
    };
    const events = runOf({ step, achievements: { first: 'First' }, stats: () => ({ steps: 2 }) }).step(9);
    const types = ['score', 'achievement', 'damage', 'score', 'damage', 'game-over'];
    assert.deepEqual(
      events.map(({ type }) => type),
      types,
    );
    const [lost, { reason, score, stats }] = events.slice(-2);
    assert.deepEqual([lost.amount, lost.health, reason, score, stats], [1, 0, 'health', 10, { steps: 2 }]);
  });

  it('heals no further than the health that it began with', () => {
    const run = runOf({ step: (_, { tick, hurt, heal }) => (tick === 1 ? hurt(1, 'spike') : heal(5)) });
    const healths = [1, 2].map(() => (run.step(), run.snapshot().health));
    assert.deepEqual(healths, [1, 2]);
  });

  it('throws if a step returns a new state, as a reducer would', () => {
    const { step } = runOf({ step: (state) => ({ ...state, total: 1 }) });
    assert.throws(step, /step\(\) returned a new state/);
  });

  it('cannot be lost without health, and ends at its time limit', () => {
    const [{ reason, time }] = runOf({ step: (_, run) => run.hurt(1, 'spike') }, { lives: 0 }).step(Infinity);
    assert.deepEqual([reason, time], ['time', 5]);
  });

  it('takes a difficulty’s settings, unless the host has set them', () => {
    const difficulties = { hard: { lives: 1, timeLimit: 2 } };
    const { settings } = runOf({ difficulties }, { difficulty: 'hard', timeLimit: '3s' }).replay();
    assert.deepEqual(settings, { difficulty: 'hard', timeLimit: 3, lives: 1 });
  });

  it('throws at a wrong name or number in the rules', () => {
    const stepWith = (step) => () => runOf({ step: (_, run) => step(run) }).step();
    assert.throws(
      stepWith((run) => run.cue('boom')),
      /There is no cue "boom"/,
    );
    assert.throws(
      stepWith((run) => run.achieve('all')),
      /There is no achievement "all"/,
    );
    assert.throws(
      stepWith((run) => run.award(0.5, 'half')),
      /points must be a whole number, not 0.5/,
    );
  });

  it('gives a snapshot that is a copy', () => {
    const run = runOf();
    run.snapshot().state.total = 9;
    assert.equal(run.snapshot().state.total, 0);
  });

  it('verifies whatever is played, through a token too, and refuses another score', async () => {
    const moves = fc.array(fc.tuple(fc.double({ min: -99, max: 999, noNaN: true }), fc.nat(40)), {
      maxLength: 40,
    });
    const property = fc.asyncProperty(fc.nat().map(String), moves, async (seed, steps) => {
      const options = { seed, timeLimit: 20 };
      const run = createRun(fruitCatch, options);
      for (const [x, ticks] of steps) {
        run.act({ type: 'steer', x });
        run.step(ticks);
      }
      run.step(Infinity);
      const replay = await unpackReplay(await packReplay(run.replay()));
      const expected = { ...options, game: fruitCatch };
      assert.equal(verifyReplay(replay, expected).score, run.snapshot().score);
      assert.equal(verifyReplay({ ...replay, score: replay.score + 10 }, expected).reason, 'score');
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('refuses a replay of another game, or of another version', () => {
    const run = runOf();
    run.step(Infinity);
    const verdictOf = (game) => verifyReplay(run.replay(), { game, seed: 'a' });
    assert.equal(verdictOf(fruitCatch).reason, 'settings');
    assert.equal(verdictOf(counter({ version: 2 })).message, 'Rules number 1 is no longer played.');
  });
});

describe('checkRules', () => {
  const atTick40 = (work) => counter({ step: (state, run) => void (run.tick === 40 && work(state)) });

  it('passes the tutorial’s game, and says how much it played', () => {
    assert.deepEqual(checkRules(fruitCatch, { runs: 4, seconds: 10, settings: { lives: 0 } }), {
      runs: 4,
      ticks: 2400,
    });
  });

  const CULPRITS = {
    'call Math.random(). Use run.random()': () => Math.random(),
    'call Date.now()': () => Date.now(),
    'call Date()': () => new Date(),
    'call performance.now()': () => performance.now(),
    'call setTimeout()': () => setTimeout(() => {}),
    'call Math.sin(). Its last digit': () => Math.sin(1),
    '"total" in the state is NaN': (state) => (state.total += state.nothing),
    '"seen" in the state is a Set': (state) => (state.seen = new Set()),
    'not a function': (state) => state.nothing(),
  };
  for (const [message, work] of Object.entries(CULPRITS)) {
    it(`names the tick at which: ${message}`, () => {
      const before = [Math.random, Date, Date.now, setTimeout];
      assert.throws(
        () => checkRules(atTick40(work)),
        (error) => error.tick === 40 && error.message.includes('tick 40') && error.message.includes(message),
      );
      assert.deepEqual([Math.random, Date, Date.now, setTimeout], before);
    });
  }

  it('names what differs when something is kept outside the state', () => {
    let made = 0;
    const rules = atTick40((state) => (state.last = { id: ++made }));
    assert.throws(() => checkRules(rules), {
      tick: 40,
      message: /played twice, state.last.id was 1, and then 2/,
    });
  });

  it('finds an action that changes the state but stays out of the replay', () => {
    const apply = (state) => !(state.total += 1);
    assert.throws(
      () => checkRules(counter({ apply })),
      /played from its replay, state.total was 1, and then 0/,
    );
  });
});
