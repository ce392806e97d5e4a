// Links with tokens like these lie in people's chats. Never edit one: add a set for a new format.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { packReplay, unpackReplay } from '../../dist/headless.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const read = (path) => readFileSync(new URL(path, FIXTURES), 'utf8');
const files = readdirSync(new URL('tokens/', FIXTURES));

/** A token is named after the kept replay, or the sample of a kept run, that it holds. */
function replayOf(file) {
  const [name] = file.split('.');
  if (name.startsWith('sling-shooter-run')) return JSON.parse(read(`storage/${name}.json`)).run.replay;
  return JSON.parse(read(`replays/${name}.json`));
}

describe('the kept tokens', () => {
  for (const file of files) {
    it(`${file} still gives its replay`, async () =>
      assert.deepEqual(await unpackReplay(read(`tokens/${file}`)), replayOf(file)));
  }

  it('include today’s format', async () => {
    const [format] = (await packReplay(replayOf(files[0]))).split('_');
    assert.ok(
      files.some((file) => file.endsWith(`.${format}.txt`)),
      format,
    );
  });
});
