// The contest server as an organiser gets it: packed and installed elsewhere, or from the clone.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { root } from '../../scripts/run.js';
import { runCommand } from '../../server/test/command.js';
import {
  assertRefused,
  bodyOf,
  MOLES,
  newFolder,
  replayOf,
  send,
  writeConfig,
} from '../../server/test/support.js';
import { sh } from './support/project.js';

const PAGES = /: (\S+)\/play\/summer\n.*: \1\/admin\n/;

/** Each page, and every script and style sheet that it names. */
async function assertServesPages(url) {
  for (const page of ['/play/summer', '/admin']) {
    const html = await bodyOf(send(url, 'GET', page));
    const files = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
    assert.ok(files.length > 0);
    for (const file of files) await bodyOf(send(new URL(file, url + page).href, 'GET', ''));
  }
}

it('runs when it is packed and installed elsewhere, with no install script', async (t) => {
  const cwd = newFolder();
  // It is built already, and another build would take its files from under the tests beside this one.
  await sh(root, `npm pack --ignore-scripts --workspace server --pack-destination "${cwd}"`);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await sh(cwd, 'npm install --engine-strict --ignore-scripts --prefer-offline --no-audit --no-fund ./*.tgz');
  const installed = join(cwd, 'node_modules/sling-shooter-contest');
  assert.match(readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.md'), 'utf8'), /Planck/);
  for (const absent of ['src', 'sample/contests.db', '../sling-shooter'])
    assert.ok(!existsSync(join(installed, absent)));

  writeConfig({ contests: { summer: MOLES } }, cwd);
  const server = runCommand(t, join(cwd, 'node_modules/.bin/sling-shooter-contest'), ['serve', '--port=0'], {
    cwd,
  });
  const [, url] = await server.printed(PAGES);
  await assertServesPages(url);
  const { token } = await bodyOf(send(url, 'POST', '/v1/players'));
  const ticket = await bodyOf(send(url, 'POST', '/v1/contests/summer/tickets', { token }));
  // Only a worker that has played the run can know that its score is wrong.
  const body = { ...replayOf(ticket), score: 9000 };
  assertRefused(await send(url, 'PUT', `/v1/tickets/${ticket.ticket}/run`, { token, body }), 422, 'score');
  assert.equal((await server.end('SIGTERM')).code, 0);
});

it('serves the sample with `npm run contest`, until npm is stopped', async (t) => {
  const database = join(newFolder(), 'sample.db');
  const server = runCommand(t, 'npm', ['run', 'contest', '--', '--port=0', '--database', database], {
    cwd: root,
  });
  const [, url] = await server.printed(PAGES);
  await assertServesPages(url);
  assert.equal((await bodyOf(send(url, 'GET', '/v1/contests/summer'))).state, 'open');
  assert.ok(existsSync(database));
  assert.match((await server.end('SIGTERM')).stdout, /"Stopped\."/);
});
