import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { it } from 'node:test';

it('infers a game’s names, so that each wrong one is a type error and the tutorial has none', () => {
  const args = ['node_modules/typescript/bin/tsc', '-p', 'test/kit'];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  assert.equal(stdout, '');
  assert.equal(status, 0);
});
