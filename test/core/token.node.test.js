import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { gameOfToken, packReplay, readAnyReplay, unpackReplay } from '../../src/core/token.js';
import { BUSY_MINUTES } from '../support/busy-minutes.js';

const SEEDED = { seed: 16, numRuns: 200 };
const REASONS = ['malformed', 'too-large', 'unsupported'];

const text = readFileSync(new URL('../fixtures/replays/sling-shooter-1-daily.json', import.meta.url), 'utf8');
const replay = JSON.parse(text);
const token = await packReplay(replay);

const PREFIX = 'v1_sling-shooter_';
const tokenOf = (content) => `${PREFIX}${deflateSync(content).toString('base64url')}z`;
const content = inflateSync(Buffer.from(token.slice(PREFIX.length, -1), 'base64url'));

/** A token with a sound checksum, whatever it holds. */
const forge = (actions, bytes = []) =>
  tokenOf(Buffer.concat([Buffer.from(`${JSON.stringify({ ...replay, actions })}\0`), Buffer.from(bytes)]));

/** The replay that a text gives, or the reason why it gives none. Any other error fails the test. */
const outcomeOf = (input) =>
  readAnyReplay(input).catch((error) => {
    assert.ok(REASONS.includes(error.reason), error.stack);
    assert.ok(error.message.length < 250, error.message);
    return error.reason;
  });

describe('packing a replay', () => {
  it('loses nothing, whatever shape its actions have', async () => {
    const number = fc.oneof(
      fc.constantFrom(0, 1, 200, 1000, 0.005, 0.001, 1e6, -1e6, 1e6 + 1, 2 ** 31, 1e-7),
      fc.integer({ min: -5000, max: 5000 }).map((steps) => steps / 1000),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
    );
    const name = fc.oneof(fc.constantFrom('type', 'x', '__proto__', '7'), fc.string({ unit: 'binary' }));
    const fields = fc.dictionary(name, fc.oneof(number, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 4 });
    const gap = fc.oneof(fc.nat(3), fc.nat(300), fc.nat(2 ** 30));
    const word = fc.string({ unit: 'binary' });
    const anyReplay = fc.tuple(word, word, fields, fc.array(fc.tuple(gap, fields)));
    const losesNothing = async ([game, seed, settings, steps]) => {
      let tick = 0;
      const actions = steps.map(([ticks, action]) => ({ ...action, tick: (tick += ticks) }));
      const given = { ...replay, game, seed, settings, actions, endedBy: 'host' };
      const packed = await packReplay(given);
      assert.match(packed, /^[\w-]+[a-z]$/);
      assert.equal(JSON.stringify(await unpackReplay(packed)), JSON.stringify(given));
    };
    await fc.assert(fc.asyncProperty(anyReplay, losesNothing), SEEDED);
  });

  it('takes JSON text too, and rejects what is no replay', async () => {
    assert.equal(await packReplay(text), token);
    await assert.rejects(packReplay({ ...replay, ticks: -1 }), /"ticks" must be a whole number/);
  });

  for (const [game, busyMinute] of Object.entries(BUSY_MINUTES)) {
    it(`fits a minute of the busiest ${game} in 1,500 characters`, async () => {
      const played = busyMinute();
      assert.ok(played.ticks === 3600 && played.actions.length > 40, `${played.actions.length} actions`);
      const { length } = await packReplay(played);
      assert.ok(length <= 1500, `${length} characters`);
    });
  }
});

describe('a token as people paste it', () => {
  const wrapped = (joint) => token.match(/.{1,60}/g).join(joint);
  const FORMS = {
    'with space around it': `\ufeff  ${token}\r\n`,
    'wrapped by a mail program': wrapped('\r\n'),
    'quoted in a reply': `> ${wrapped('\n> ')}`,
    'with invisible breaks': wrapped('\u200b'),
    'in a code block': `\`\`\`text\n${token}\n\`\`\`\n`,
    'as JSON in a code block': `\`\`\`json\r\n${text}\`\`\``,
    'in curly quotes': `“${token}”`,
    'escaped for Markdown': token.replaceAll('_', '\\_'),
    'in its link': `https://example.com/v2_games/?a=b#challenge=${token}&utm_source=chat`,
    'in a link that was encoded again': `https://example.com/%23challenge%3D${token}`,
    'at the end of a sentence': `Beat me (https://example.com/#challenge=${token}).`,
  };
  for (const [form, pasted] of Object.entries(FORMS)) {
    it(`is read ${form}`, async () => assert.deepEqual(await readAnyReplay(pasted), replay));
  }
});

describe('a bad token', () => {
  it('is refused wherever it is cut short, and still names its game', async () => {
    for (let length = 0; length < token.length; length++) {
      assert.equal(await outcomeOf(token.slice(0, length)), 'malformed', `cut at ${length}`);
    }
    await assert.rejects(unpackReplay(token.slice(0, 200)), /cut short/);
    assert.equal(gameOfToken(token.slice(0, 20)), 'sling-shooter');
  });

  it('never gives another replay when characters are changed, added or lost', async () => {
    const edit = fc.tuple(fc.nat(token.length), fc.nat(3), fc.stringMatching(/^[\w-]{0,3}$/));
    const isSameOrRefused = async ([at, lost, added]) => {
      const outcome = await outcomeOf(token.slice(0, at) + added + token.slice(at + lost));
      if (typeof outcome !== 'string') assert.deepEqual(outcome, replay);
    };
    await fc.assert(fc.asyncProperty(edit, isSameOrRefused), SEEDED);
  });

  it('is refused when it is any text or value at all', async () => {
    const junk = fc.oneof(
      fc.anything(),
      fc.string({ unit: 'binary' }).map((rest) => `${PREFIX}${rest}z`),
      fc.uint8Array().map(tokenOf),
    );
    const isRefused = async (input) => assert.equal(typeof (await outcomeOf(input)), 'string');
    await fc.assert(fc.asyncProperty(junk, isRefused), SEEDED);
  });

  it('gives a sound replay or a refusal when its content is changed under a sound checksum', async () => {
    const changes = fc.array(fc.tuple(fc.nat(content.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    });
    const changed = changes.map((list) =>
      tokenOf(content.map((byte, index) => new Map(list).get(index) ?? byte)),
    );
    const part = fc.oneof(fc.jsonValue(), fc.nat(5), fc.array(fc.record({ tick: fc.constant(1) })));
    const forged = fc
      .tuple(fc.record({ count: part, patterns: part }), fc.uint8Array({ max: 4 }))
      .map(([actions, bytes]) => forge(actions, bytes));
    const isSoundOrRefused = async (input) => {
      const outcome = await outcomeOf(input);
      if (typeof outcome !== 'string') assert.deepEqual(await readAnyReplay(outcome), outcome);
    };
    await fc.assert(fc.asyncProperty(fc.oneof(changed, forged), isSoundOrRefused), SEEDED);
  });

  it('is too large as text, once inflated, or once its actions are filled in', async () => {
    assert.equal(await outcomeOf(PREFIX + 'A'.repeat(4_000_000)), 'too-large');
    assert.equal(await outcomeOf(tokenOf(Buffer.alloc(50_000_000))), 'too-large');
    const fat = { tick: 0.5, type: 'x'.repeat(1_000_000) };
    assert.equal(await outcomeOf(forge({ count: 1e6, patterns: [fat] }, Buffer.alloc(1e6))), 'too-large');
    assert.equal(await outcomeOf(forge({ count: 1e15, patterns: [{}] }, Buffer.alloc(3e6))), 'too-large');
  });

  it('asks for a newer version when its format, or its replay’s, is newer', async () => {
    assert.equal(await outcomeOf('v2_anything'), 'unsupported');
    const newer = content.toString('latin1').replace('"format":1', '"format":2');
    assert.equal(await outcomeOf(tokenOf(Buffer.from(newer, 'latin1'))), 'unsupported');
  });
});
