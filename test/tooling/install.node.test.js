import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { describe, it } from 'node:test';
import semver from 'semver';
import { packageJson } from '../../scripts/entries.js';
import { root } from '../../scripts/run.js';

const { engines } = packageJson;
const INSTALLED = { 'node_modules/a': { version: '1.0.0', integrity: 'sha512-a' } };

/** Runs the script in a made-up checkout, whose npm does nothing. */
function install({ node = process.versions.node, locked = INSTALLED }) {
  const folder = mkdtempSync(join(tmpdir(), 'sling-shooter-'));
  const write = (path, text) => writeFileSync(join(folder, path), text, { mode: 0o755 });
  try {
    for (const file of ['package.json', 'scripts/install.js', 'scripts/run.js']) {
      cpSync(join(root, file), join(folder, file));
    }
    mkdirSync(join(folder, 'node_modules'));
    write('node_modules/.package-lock.json', JSON.stringify({ packages: INSTALLED }));
    write('package-lock.json', JSON.stringify({ packages: { '': {}, ...locked } }));
    write('npm', '#!/bin/sh\n');
    write('npm.cmd', '');
    write('version.cjs', `Object.defineProperty(process.versions, 'node', { value: '${node}' });`);
    return spawnSync(process.execPath, ['--require=./version.cjs', 'scripts/install.js'], {
      cwd: folder,
      env: { ...process.env, PATH: folder + delimiter + process.env.PATH },
      encoding: 'utf8',
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe('`engines`', () => {
  it('admits only a Node that every locked package admits', () => {
    const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
    // Optional packages are mostly binaries for other platforms.
    const needs = Object.entries(packages).filter(([, locked]) => locked.engines?.node && !locked.optional);
    // semver.subset() cannot see that `22 || >=23` covers `>=22`, so this tries each release line.
    const lines = Array.from({ length: 12 }, (_, index) => `^${18 + index}.0.0`);
    const oldest = engines.node
      .split(' || ')
      .flatMap((range) => lines.map((line) => semver.minVersion(`${range} ${line}`) ?? []))
      .flat();
    assert(oldest.length >= 3);
    const unmet = needs.filter(
      ([, locked]) => !oldest.every((node) => semver.satisfies(node, locked.engines.node)),
    );
    assert.deepEqual(
      unmet.map(([path]) => path),
      [],
    );
  });

  it('is what scripts/install.js checks', () => {
    for (const node of ['20.9.0', '20.19.0', '21.7.3', '22.11.0', '22.13.0', '23.11.0', '26.1.0']) {
      const { status, stderr } = install({ node });
      const isAdmitted = semver.satisfies(node, engines.node);
      assert.deepEqual([status, stderr.includes(node)], isAdmitted ? [0, false] : [1, true], node);
    }
  });
});

describe('scripts/install.js', () => {
  const installs = (locked) => install({ locked }).stdout.includes('Installing');
  const a = INSTALLED['node_modules/a'];

  it('leaves current dependencies alone', () => {
    assert(!installs({ ...INSTALLED, 'node_modules/other-platform': { version: '1.0.0', optional: true } }));
  });

  const CHANGES = {
    'a new package': { ...INSTALLED, 'node_modules/b': a },
    'another version': { 'node_modules/a': { ...a, version: '1.0.1' } },
    'other contents': { 'node_modules/a': { ...a, integrity: 'sha512-b' } },
    'a package fewer': {},
  };
  for (const [change, locked] of Object.entries(CHANGES)) {
    it(`installs again when the lockfile has ${change}`, () => assert(installs(locked)));
  }
});
