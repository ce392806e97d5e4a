import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { Worker } from 'node:worker_threads';
import { createRun, verifyReplay } from '../../dist/headless.js';
import { playBot, shoot } from '../support/aiming.js';
import { newRun, settingsOf } from '../support/runs.js';

const game = 'sling-shooter';
const SETTINGS = { seed: 'a', timeLimit: 3, spawnInterval: 0.5 };
const EXPECTED = { game, ...SETTINGS };
const MEGABYTE = 1_000_000;

const replayOf = (options) => playBot(newRun({ ...SETTINGS, ...options })).at(-1).replay;
const replay = replayOf();
const text = JSON.stringify(replay);

const check = (input, options) => verifyReplay(input, { ...EXPECTED, ...options });
const changed = (fields) => ({ ...replay, ...fields });
const withSettings = (settings) => changed({ settings: { ...replay.settings, ...settings } });

function assertRefused(verdict, reason, pattern = /./) {
  assert.deepEqual(verdict, { ok: false, reason, message: verdict.message });
  assert.match(verdict.message, pattern);
  assert.ok(verdict.message.length < 400);
}

describe('verifyReplay', () => {
  const accepted = {
    ok: true,
    game,
    rules: 1,
    seed: 'a',
    score: replay.score,
    time: 3,
    settings: replay.settings,
  };

  it('accepts a run as an object or as text, at once', () => {
    assert.ok(replay.score > 0);
    assert.deepEqual([check(replay), check(text)], [accepted, accepted]);
  });

  it('leaves the replay as it was, and shares nothing with it', () => {
    const copy = JSON.parse(text);
    check(copy).settings.lives = 0;
    assert.deepEqual(copy, replay);
  });

  it('trusts no further field', () => {
    const actions = replay.actions.map((action) => ({ ...action, points: 999 }));
    assert.deepEqual(check(changed({ actions, ok: false, time: 1, savedAt: new Date(0) })), accepted);
  });

  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const SAVED = {
    'a byte-order mark': `\uFEFF${text}`,
    'indentation and CRLF': `${JSON.stringify(replay, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    'another key order': JSON.stringify(replay, backwards),
    'other spellings of its numbers': text
      .replace('"ticks":180', '"ticks":1.8E2')
      .replace('"rules":1', '"rules":1.0'),
    'all of them': `\uFEFF${JSON.stringify(replay, backwards, 4).replaceAll('\n', '\r\n')}`,
  };
  for (const [how, saved] of Object.entries(SAVED)) {
    it(`accepts a replay saved with ${how}`, () => assert.deepEqual(check(saved), accepted));
  }

  it('runs in a worker thread', async () => {
    const source = `
      const { parentPort, workerData: [entry, replay, options] } = require('node:worker_threads');
      import(entry).then(({ verifyReplay }) => parentPort.postMessage(verifyReplay(replay, options)));`;
    const entry = new URL('../../dist/headless.js', import.meta.url).href;
    const worker = new Worker(source, { eval: true, workerData: [entry, text, EXPECTED] });
    assert.deepEqual(await once(worker, 'message'), [accepted]);
  });
});

describe("the host's options", () => {
  it('throw when they are wrong, naming the fault, whatever the replay', () => {
    const MISTAKES = [
      [undefined, /"game"/],
      [{ seed: 'a' }, /"game"/],
      [{ game: 'pong', seed: 'a' }, /pong/],
      [{ game }, /"seed"/],
      [{ game, seed: ' ' }, /"seed"/],
      [{ game, mode: 'daily' }, /"seed"/],
      [{ game, allow: ['difficulty'] }, /"seed"/],
      [{ ...EXPECTED, timelimit: 3 }, /timelimit/],
      [{ ...EXPECTED, lives: 100 }, /lives/],
      [{ ...EXPECTED, allow: 'seed' }, /"allow"/],
      [{ ...EXPECTED, allow: ['score'] }, /score/],
      [{ ...EXPECTED, maxTime: 'soon' }, /maxTime/],
      [{ ...EXPECTED, maxTime: NaN }, /maxTime/],
      [{ ...EXPECTED, rules: 1.5 }, /"rules"/],
    ];
    for (const [options, pattern] of MISTAKES) {
      for (const input of [replay, 'nonsense']) assert.throws(() => verifyReplay(input, options), pattern);
    }
  });

  it("take the attributes' forms", () => {
    assert.ok(check(replay, { seed: ' a ', timeLimit: '0:03', spawnInterval: '500ms', mode: 'CLASSIC' }).ok);
  });

  it('let the player choose what "allow" lists, and nothing else', () => {
    const allow = ['difficulty', 'fieldWidth'];
    const chosen = { difficulty: 'hard', fieldWidth: 800 };
    const theirs = replayOf(chosen);
    assert.deepEqual(check(theirs, { allow }).settings, theirs.settings);
    assertRefused(check(theirs, { allow: ['difficulty'] }), 'settings', /fieldWidth/);
    assertRefused(check(replayOf({ ...chosen, enemySpeed: 40 }), { allow }), 'settings', /enemySpeed/);
  });

  it('take the seed from the replay if "allow" lists it', () => {
    assert.equal(check(replayOf({ seed: 'theirs' }), { seed: undefined, allow: ['seed'] }).seed, 'theirs');
  });

  it('allow only values that a run could have had', () => {
    const allow = ['seed', 'fieldWidth'];
    for (const seed of ['', ' a', 'a'.repeat(257)]) {
      assertRefused(check(changed({ seed }), { allow }), 'settings', /seed/);
    }
    for (const fieldWidth of [1, '360', null, undefined, [360], {}]) {
      assertRefused(check(withSettings({ fieldWidth }), { allow }), 'settings', /fieldWidth/);
    }
  });
});

describe('"malformed"', () => {
  it('is for what is not a replay', () => {
    const others = [undefined, null, 1, 1n, true, Symbol(), () => replay, [], {}, [replay], new Map()];
    const texts = ['', 'null', '{', text.slice(0, -1), `${text}${text}`, JSON.stringify(text)];
    for (const input of [...others, ...texts]) assertRefused(check(input), 'malformed');
  });

  it('says where the JSON breaks, and that bytes must be decoded', () => {
    assertRefused(check(text.replace('"seed"', 'seed')), 'malformed', /position \d+/);
    assertRefused(check(Buffer.from(text)), 'malformed', /Decode/);
  });

  it('names a field that is missing or of the wrong kind', () => {
    for (const name of Object.keys(replay)) {
      for (const value of [undefined, null, true, NaN, typeof replay[name] === 'string' ? 1 : '1']) {
        assertRefused(check(changed({ [name]: value })), 'malformed', new RegExp(`"${name}"`));
      }
    }
    for (const ticks of [-1, 179.5]) assertRefused(check(changed({ ticks })), 'malformed', /"ticks"/);
  });

  it('names an action that is wrong or out of order', () => {
    const good = { tick: 50, ...shoot(0, 1) };
    const faults = [
      { tick: 49 },
      { tick: 50.5 },
      { tick: '50' },
      { type: 'win' },
      { pullX: '0' },
      { pullY: Infinity },
    ];
    for (const bad of [null, [], ...faults.map((fault) => ({ ...good, ...fault }))]) {
      assertRefused(check(changed({ actions: [good, bad] })), 'malformed', /Action 1/);
    }
  });

  it('is for a replay that goes on after its run has ended', () => {
    assertRefused(check(changed({ ticks: 181 })), 'malformed', /180/);
    for (const tick of [180, Number.MAX_SAFE_INTEGER]) {
      const actions = [...replay.actions, { tick, ...shoot(0, 1) }];
      assertRefused(check(changed({ actions })), 'malformed', /180/);
    }
  });
});

describe('"too-large"', () => {
  it('is for more than 4 MB, counted in bytes', () => {
    assert.ok(check(text.padEnd(4 * MEGABYTE)).ok);
    assertRefused(check(text.padEnd(4 * MEGABYTE + 1)), 'too-large', /4 MB/);
    assert.ok(check(changed({ note: '🎯'.repeat(0.99 * MEGABYTE) })).ok);
    for (const note of ['x'.repeat(4 * MEGABYTE), '€'.repeat(1.4 * MEGABYTE), '🎯'.repeat(MEGABYTE)]) {
      assertRefused(check(changed({ note })), 'too-large');
    }
  });

  it('is for more than maxTime, which is 600 s unless named', () => {
    assert.ok(check(replay, { maxTime: '3 s' }).ok);
    assertRefused(check(replay, { maxTime: 2.9 }), 'too-large', /maxTime/);
    const arcade = replayOf({ mode: 'arcade' });
    assertRefused(check({ ...arcade, ticks: 36_001 }, { mode: 'arcade' }), 'too-large', /600/);
    assertRefused(check({ ...arcade, ticks: 36_000 }, { mode: 'arcade' }), 'malformed');
    assert.ok(check(replay, { maxTime: Infinity }).ok);
  });

  it('is for more than 1,500 s of classic, whoever chose the mode', () => {
    for (const options of [{}, { mode: 'arcade', allow: ['mode'] }]) {
      assertRefused(check(changed({ ticks: 90_001 }), options), 'too-large', /1500 s/);
      assertRefused(check(changed({ ticks: 90_000 }), options), 'malformed');
    }
    const arcade = { ...replayOf({ mode: 'arcade' }), ticks: 36_001 };
    assertRefused(check(arcade, { allow: ['mode'] }), 'too-large', /600 s/);
  });

  it('is not for a whole run of the default game', () => {
    const whole = playBot(newRun({ seed: 'a' })).at(-1).replay;
    assert.ok(whole.ticks > 36_000);
    assert.equal(verifyReplay(whole, { game, seed: 'a' }).score, whole.score);
    assertRefused(verifyReplay(whole, { game, seed: 'a', maxTime: 600 }), 'too-large');
  });

  it('is not for a run within the time limit that the server named, unless maxTime is less', () => {
    const settings = { seed: 'a', timeLimit: 601 };
    const long = createRun('whack-a-mole', settings).step(Infinity).at(-1).replay;
    const checkLong = (options) => verifyReplay(long, { game: 'whack-a-mole', ...settings, ...options });
    assert.equal(checkLong().time, 601);
    assertRefused(checkLong({ maxTime: 600 }), 'too-large');
    assertRefused(checkLong({ timeLimit: undefined, allow: ['timeLimit'] }), 'too-large', /600 s/);
  });

  it('is given before anything is simulated', ({ mock }) => {
    // No run can be set up without a square root.
    const sqrt = mock.method(Math, 'sqrt');
    assertRefused(check(text.padEnd(5 * MEGABYTE)), 'too-large');
    assertRefused(check(changed({ ticks: Number.MAX_SAFE_INTEGER })), 'too-large');
    assert.equal(sqrt.mock.callCount(), 0);
    check(changed({ ticks: 0 }));
    assert.ok(sqrt.mock.callCount() > 0);
  });
});

describe('"unsupported"', () => {
  it('is for a newer format, whatever its shape', () =>
    assertRefused(check({ format: 2 }), 'unsupported', /2/));

  it('is for newer rules, whatever their settings and actions', () => {
    const newer = changed({ rules: 99, settings: { wind: 1 }, actions: [{ tick: 0, type: 'kick' }] });
    assertRefused(check(newer), 'unsupported', /99/);
  });
});

describe('"settings"', () => {
  it('names another game, seed or rules number', () => {
    assertRefused(check(changed({ game: 'pong' })), 'settings', /game.*pong/);
    assertRefused(check(replay, { seed: 'A' }), 'settings', /seed/);
    assertRefused(check(replay, { rules: 2 }), 'settings', /rules/);
    assert.ok(check(replay, { rules: 1 }).ok);
  });

  it('names any setting that differs or is missing', () => {
    for (const [name, value] of Object.entries(settingsOf(SETTINGS))) {
      for (const other of [value + 1, undefined]) {
        assertRefused(check(withSettings({ [name]: other })), 'settings', new RegExp(`'s ${name} `));
      }
    }
  });

  it('expects the default of a setting that is not named', () => {
    assertRefused(check(replay, { spawnInterval: undefined }), 'settings', /spawnInterval.*15/);
  });

  it('names a setting that does not exist', () => {
    for (const name of ['cheat', 'constructor', '__proto__']) {
      const forged = text.replace('"settings":{', `"settings":{"${name}":{"lives":0},`);
      for (const input of [forged, JSON.parse(forged)])
        assertRefused(check(input), 'settings', new RegExp(name));
    }
  });
});

describe('"unfinished"', () => {
  it('is for a run that had not ended', () => {
    const run = newRun(SETTINGS);
    assertRefused(check(run.replay()), 'unfinished');
    run.step(179);
    assertRefused(check(run.replay()), 'unfinished');
    assertRefused(check(changed({ ticks: 10 })), 'unfinished');
  });
});

describe('"score"', () => {
  it('is for actions that give another score', () => {
    for (const score of [replay.score + 10, 0, -1]) {
      assertRefused(check(changed({ score })), 'score', new RegExp(`${replay.score}`));
    }
    assertRefused(check(changed({ actions: [] })), 'score');
    assertRefused(check(changed({ seed: 'b' }), { allow: ['seed'] }), 'score');
  });

  it('gives nothing for shots that come faster than the sling reloads', () => {
    const spray = [-1, -0.5, 0, 0.5, 1].map((pullX) => shoot(pullX, 1));
    const actions = replay.actions.flatMap((action) => [
      action,
      ...spray.map((shot) => ({ ...action, ...shot })),
    ]);
    assert.equal(check(changed({ actions })).score, replay.score);
  });
});

describe('an awkward input', () => {
  const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 0);
  const fail = (error) => () => {
    throw error;
  };
  const cyclic = changed({});
  cyclic.actions = [cyclic, cyclic];
  const { proxy: revoked, revoke } = Proxy.revocable({}, {});
  revoke();
  const untouchable = new Proxy({}, { getPrototypeOf: () => fail(untouchable)() });
  const endless = () => new Proxy({ next: 0 }, { get: endless });
  const throwing = (error) => Object.defineProperty(changed({}), 'score', { get: fail(error) });

  it('may be nested 32 levels deep and no more, as an object or as text', () => {
    const nested = (levels) => changed({ note: nest(levels - 1, (inner) => [inner]) });
    for (const form of [(value) => value, JSON.stringify]) {
      assert.ok(check(form(nested(32))).ok);
      assertRefused(check(form(nested(33))), 'malformed', /32 levels/);
    }
  });

  it('is not nested by the brackets in its texts', () => {
    assert.ok(check(changed({ notes: ['\\', '['.repeat(99), `"${'{'.repeat(99)}`] })).ok);
  });

  it('is refused unparsed when it is all brackets', ({ mock }) => {
    const parse = mock.method(JSON, 'parse');
    for (const opening of ['[', '{"":', '["]",']) {
      assertRefused(check(opening.repeat(3_999_999 / opening.length)), 'malformed', /32 levels/);
    }
    assertRefused(check(`[${'{},'.repeat(MEGABYTE)}0]`), 'malformed', /lists and objects/);
    assert.equal(parse.mock.callCount(), 0);
  });

  const INPUTS = {
    'a cycle': [cyclic, 'malformed'],
    'members shared a billion times': [
      changed({ actions: nest(3, (inner) => Array(1000).fill(inner)) }),
      'too-large',
    ],
    'one long text shared': [changed({ actions: Array(10_000).fill('x'.repeat(MEGABYTE)) }), 'too-large'],
    'four billion holes': [changed({ actions: Array(2 ** 32 - 1) }), 'too-large'],
    'a few holes': [changed({ actions: Array(3) }), 'malformed'],
    'a deep object': [changed({ actions: nest(100_000, (inner) => [inner]) }), 'malformed'],
    'deep text': ['['.repeat(200_000) + ']'.repeat(200_000), 'malformed'],
    'a deep setting': [
      text.replace('"lives":3', `"lives":${'['.repeat(100_000)}${']'.repeat(100_000)}`),
      'malformed',
    ],
    'a large buffer': [Buffer.alloc(200 * MEGABYTE), 'too-large'],
    'a large boxed text': [changed({ seed: Object('x'.repeat(100 * MEGABYTE)) }), 'too-large'],
    'a getter that throws': [throwing(new Error('no')), 'malformed'],
    'a getter that throws nothing': [throwing(undefined), 'malformed'],
    'a getter that throws what cannot be looked at': [throwing(untouchable), 'malformed'],
    'a revoked proxy': [revoked, 'malformed'],
    'an endless proxy': [endless(), 'malformed'],
    'a toJSON that throws': [{ toJSON: fail(untouchable) }, 'malformed'],
    'a million accents in an allowed word': [
      withSettings({ difficulty: `a${'\u0301\u0316'.repeat(500_000)}` }),
      'settings',
    ],
    'a million digits in an allowed number': [withSettings({ fieldWidth: '1'.repeat(MEGABYTE) }), 'settings'],
    'a very long name': [withSettings({ ['x'.repeat(MEGABYTE)]: 'y'.repeat(MEGABYTE) }), 'settings'],
  };
  for (const [what, [input, reason]] of Object.entries(INPUTS)) {
    it(`is refused: ${what}`, () =>
      assertRefused(check(input, { allow: ['difficulty', 'fieldWidth'] }), reason));
  }

  it('cannot change while it is checked', () => {
    let reads = 0;
    const shifty = Object.defineProperty(changed({}), 'seed', { get: () => (reads++ ? 'other' : 'a') });
    assert.deepEqual([check(shifty).seed, reads], ['a', 1]);
  });
});

it('gives the stats and a clean replay when asked for details', () => {
  const options = { seed: 'details', timeLimit: 5 };
  const run = createRun('sling-shooter', options);
  run.act({ type: 'shoot', pullX: 0, pullY: 1 });
  const { stats, replay } = run.step(Infinity).at(-1);
  const padded = { ...replay, note: 'added', actions: [{ ...replay.actions[0], note: 'added' }] };

  const verdict = verifyReplay(padded, { game: 'sling-shooter', ...options, details: true });
  assert.deepEqual(verdict.stats, stats);
  assert.deepEqual(verdict.replay, replay);
});
