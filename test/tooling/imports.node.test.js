import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { after, describe, it } from 'node:test';
import { cruise } from 'dependency-cruiser';
import config from '../../.dependency-cruiser.js';

const scratch = mkdtempSync(join(tmpdir(), 'imports-'));
after(() => rmSync(scratch, { recursive: true }));

const LIT = '../node_modules/lit/index';
const PLANCK = '../node_modules/planck/index';

/** The rules that a tree breaks. Each link is a file of src/, and a file that it imports in the way `how`. */
async function brokenBy(links, how = (path) => `import '${path}';`) {
  const baseDir = mkdtempSync(join(scratch, 'tree-'));
  for (const name of links.flat()) {
    const file = join(baseDir, 'src', `${name}.ts`);
    const imports = links
      .filter(([from]) => from === name)
      .map(([, to]) => how(`./${posix.relative(posix.dirname(name), to)}.js`));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, imports.join('\n'));
  }
  const options = { baseDir, validate: true, ruleSet: { forbidden: config.forbidden } };
  const { output } = await cruise(['src'], {
    ...options,
    tsPreCompilationDeps: config.options.tsPreCompilationDeps,
  });
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))].sort();
}

describe('the rules for imports', () => {
  const WAYS = {
    'for its effect': undefined,
    'for a type': (path) => `import type { A } from '${path}';`,
    'on demand': (path) => `void import('${path}');`,
  };
  for (const [way, how] of Object.entries(WAYS)) {
    it(`refuse a circle of files imported ${way}`, async () => {
      const circle = [
        ['player/a', 'player/b'],
        ['player/b', 'player/a'],
      ];
      assert.deepEqual(await brokenBy(circle, how), ['no-circle']);
    });
  }

  for (const [from, to, ...rules] of [
    ['player/a', 'element/b'],
    ['element/a', 'player/b', 'direction'],
    ['player/a', 'games/one/index', 'direction'],
    ['core/a', 'graphics/b', 'direction', 'headless'],
    ['core/a', LIT, 'headless'],
    ['games/one/view/a', 'kit/index'],
    ['games/one/view/a', 'games/one/sim/b'],
    ['games/one/view/a', 'graphics/b', 'only-the-kit'],
    ['games/one/view/a', 'games/two/view/b', 'only-the-kit'],
    ['games/one/view/a', LIT, 'only-the-kit'],
    ['games/one/view/a', PLANCK, 'planck'],
    ['games/one/sim/a', PLANCK],
    ['games/one/sim/a', 'kit/rules'],
    ['games/one/sim/a', 'kit/index', 'headless'],
    ['games/one/sim/a', 'games/one/view/b', 'headless'],
  ]) {
    it(`${rules.length ? 'refuse' : 'allow'} ${from} importing ${to}`, async () => {
      assert.deepEqual(await brokenBy([[from, to]]), rules);
    });
  }
});
