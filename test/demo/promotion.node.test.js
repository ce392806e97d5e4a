import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { createPromotion } from '../../demo/promotion/server.js';
import { MAX_REPLAY_BYTES, SETTINGS } from '../../demo/promotion/terms.js';
import { createRun } from '../../dist/headless.js';
import { playBot } from '../support/aiming.js';

describe('the promotion server', () => {
  let now = 0;
  const server = createPromotion({ now: () => now });
  before(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  after(() => server.close().closeAllConnections());

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/${path}`, { method, body });
    return { status: response.status, ...(await response.json()) };
  }
  const newSeed = async () => (await send('seed')).seed;
  const claim = (seed, replay) => send(`claim?seed=${seed}`, JSON.stringify(replay));
  const runOf = (seed, changes) => createRun('sling-shooter', { ...SETTINGS, ...changes, seed });
  const played = (seed, changes) => playBot(runOf(seed, changes)).at(-1).replay;
  const idle = (seed, changes) => runOf(seed, changes).step(3600).at(-1).replay;

  function assertRefused(answer, status, reason) {
    assert.deepEqual(
      [answer.status, answer.ok, answer.reason, answer.coupon],
      [status, false, reason, undefined],
    );
    assert.match(answer.message, /\w+ \w+/);
  }

  it('pays for the verified score of a 60 s run', async () => {
    const seed = await newSeed();
    const replay = played(seed);
    const answer = await claim(seed, replay);
    assert.equal(replay.ticks, 3600);
    assert.equal(answer.score, replay.score);
    assert.equal(answer.percent, replay.score >= 15_000 ? 20 : replay.score >= 5_000 ? 10 : 5);
    assert.match(answer.coupon, /^ACORN-[0-9A-F]{8}$/);
  });

  it('pays the least for no score', async () => {
    const seed = await newSeed();
    assert.equal((await claim(seed, idle(seed))).percent, 5);
  });

  it('pays once for a seed, even to different runs that arrive together', async () => {
    const seed = await newSeed();
    const answers = await Promise.all([idle(seed), played(seed)].map((replay) => claim(seed, replay)));
    assert.equal(answers.filter(({ ok }) => ok).length, 1);
    assertRefused(
      answers.find(({ ok }) => !ok),
      403,
      'reused',
    );
  });

  it('gives the same claim the same coupon, at once or after the seed has expired', async () => {
    const seed = await newSeed();
    const replay = idle(seed);
    const [first, second] = await Promise.all([claim(seed, replay), claim(seed, replay)]);
    now += 24 * 3_600_000;
    assert.match(first.coupon, /^ACORN-/);
    assert.deepEqual([second, await claim(seed, replay)], [first, first]);
  });

  it('refuses a forged score', async () => {
    const seed = await newSeed();
    assertRefused(await claim(seed, { ...idle(seed), score: 99_999 }), 422, 'score');
  });

  it('refuses a run with easier settings, or from another seed', async () => {
    const [first, second] = [await newSeed(), await newSeed()];
    assertRefused(await claim(first, idle(first, { difficulty: 'easy' })), 422, 'settings');
    assertRefused(await claim(second, idle('rehearsed')), 422, 'settings');
  });

  it('refuses a seed that it did not issue, or issued too long ago', async () => {
    assertRefused(await claim('mine', idle('mine')), 403, 'unknown-seed');
    const seed = await newSeed();
    now += 15 * 60_000 + 1;
    assertRefused(await claim(seed, idle(seed)), 403, 'expired');
  });

  it('refuses what is too large or no replay, and goes on serving', async () => {
    const seed = await newSeed();
    assertRefused(await send(`claim?seed=${seed}`, ' '.repeat(MAX_REPLAY_BYTES + 1)), 413, 'too-large');
    assertRefused(await send(`claim?seed=${seed}`, 'hello'), 422, 'malformed');
    assertRefused(await send('server.js', undefined, 'GET'), 404, 'not-found');
    const next = await newSeed();
    assert.equal((await claim(next, idle(next))).ok, true);
  });

  it('has room for the longest honest replay', () => {
    const run = runOf('x'.repeat(36));
    for (let shot = 0; shot < 200; shot++) {
      run.act({ type: 'shoot', pullX: -0.12345, pullY: -0.54321 });
      run.step(18);
    }
    assert.equal(run.replay().actions.length, 200);
    assert.ok(JSON.stringify(run.replay()).length < 15_000);
  });
});
