import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { it } from 'node:test';
import rules from '../../demo/own-game/rules.js';
import { createRun } from '../../dist/headless.js';
import { root } from '../../scripts/run.js';
import { assertRefused, bodyOf, MINUTE, newFolder, startContest } from './support.js';

function startFruit(t, contest) {
  const folder = newFolder();
  const game = relative(folder, join(root, 'demo/own-game/rules.js'));
  const summer = { game, settings: { timeLimit: 20, 'spawn-interval': '300ms' }, ...contest };
  return startContest(t, { folder, config: { contests: { summer } } });
}

it('verifies runs by the rules in a module, whose tag is the game of the terms', async (t) => {
  const server = await startFruit(t);
  const terms = await bodyOf(server.request('GET', '/v1/contests/summer'));
  assert.deepEqual([terms.game, terms.settings.spawnInterval, terms.settings.lives], [rules.tag, 0.3, 3]);
  assert.doesNotMatch(JSON.stringify(terms), /rules\.js/);

  const player = await server.newPlayer();
  const ticket = await bodyOf(player.ticket());
  const run = createRun(rules, { ...ticket.settings, seed: ticket.seed });
  run.act({ type: 'steer', x: run.snapshot().entities[0].x });
  run.step(Infinity);
  const replay = run.replay();
  assert(replay.score > 0);
  server.clock.advance(MINUTE);
  assertRefused(await player.submit(ticket, { ...replay, score: replay.score + 10 }), 422, 'score');
  const { score, rank } = await bodyOf(player.submit(ticket, replay));
  assert.deepEqual([score, rank], [replay.score, 1]);
});

it('stops the start at a module that it cannot use, with the line and the cause', async (t) => {
  for (const [source, cause] of [
    [undefined, /there is no .*Rules\.mjs/],
    ['\nthrow new RangeError("No levels")', /failed to load: RangeError: No levels \(at .*Rules\.mjs:2:/],
    ['export default {', /Rules\.mjs failed to load: SyntaxError/],
    ['import "./levels.js"', /Rules\.mjs failed to load: .*levels\.js/],
    ['export const rules = {}', /Rules\.mjs must have what defineRules returns as its default export/],
    ['export default "whack-a-mole"', /must have what defineRules returns/],
    ['export default { tag: "my-game" }', /field/],
  ]) {
    const folder = newFolder();
    if (source) writeFileSync(join(folder, 'Rules.mjs'), source);
    const config = 'contests:\n  summer:\n    game: Rules.mjs\n    settings: { timeLimit: 20 }';
    await assert.rejects(startContest(t, { folder, config }), ({ message }) => {
      assert.match(message, /contests\.yaml, line 3: contests\.summer\.game cannot be used: /);
      assert.match(message, cause);
      return true;
    });
  }
});

it('stops the start at a setting that the rules refuse, and at a script that cannot be one', async (t) => {
  for (const [contest, message] of [
    [{ settings: { lives: 10 } }, /summer\.settings\.lives cannot be used/],
    [{ settings: { livs: 1 } }, /summer\.settings\.livs cannot be used/],
    [{ script: 'game.js' }, /summer\.script cannot be "game\.js"\. It accepts a path such as \/files\//],
    [{ game: 'whack-a-mole', script: '/files/a.js' }, /summer\.script is only for a game of your own/],
  ]) {
    await assert.rejects(startFruit(t, contest), message);
  }
});

it('says on the hosted page that the script is not set, or not there', async (t) => {
  for (const [script, message] of [
    [undefined, /Add script to contests\.summer/],
    ['/files/game.js', /there is no files\/game\.js/],
  ]) {
    const { status, body } = await (await startFruit(t, { script })).request('GET', '/play/summer');
    assert.equal(status, 404);
    assert.match(body, message);
  }
});

it('lets both of its pages load a script from another site', async (t) => {
  const script = 'https://shop.example/fruit/game.js?v=2';
  const server = await startFruit(t, { script });
  const [play, admin] = [await server.request('GET', '/play/summer'), await server.request('GET', '/admin')];
  assert(play.body.includes(`<script type="module" src="${script}">`));
  for (const { headers } of [play, admin]) {
    assert.match(headers.get('Content-Security-Policy'), /script-src 'self' https:\/\/shop\.example(;|$)/);
  }
  assert.equal((await bodyOf(server.admin('GET', '/contests'))).contests[0].script, script);
});
