// npm test -- [--all] [--no-build] [files or folders]
// BROWSERS=chromium,firefox,webkit picks the browsers.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chosenBrowsers, ensureChromium, requireBrowser } from './browsers/find.js';
import { fail, npm, root, run } from './run.js';
import { runInBrowsers } from './runner/run.js';

// By default Node leaves a core unused, which on two cores doubles the wait.
const NODE_OPTIONS = [
  '--import=tsx',
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${availableParallelism()}`,
];

/** @param {string} file */
const isNodeTest = (file) => file.endsWith('.node.test.js');

/**
 * The two shared suites take most of the time, and mostly test what is the same in every game. So unless they are
 * asked for by path, the other games run them only with --all, and only in the first browser.
 * @param {string} file
 */
const repeatsSharedSuite = (file) =>
  /\b(contract|host-page)\.test\.js$/.test(file) && /games.(?!sling-shooter)/.test(file);

/** @param {string} path */
function testsAt(path) {
  if (!existsSync(path)) throw new Error(`There is no ${path}.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.js') && !name.includes('node_modules'))
    .sort()
    .map((name) => join(path, name));
}

/** @param {string[]} paths */
function chooseTests(paths) {
  // npm runs scripts in the root, but people type paths from where they stand.
  const from = process.env.INIT_CWD ?? '.';
  const places =
    paths.length > 0
      ? paths.map((path) => resolve(from, path))
      : [join(root, 'test'), join(root, 'server/test')];
  const files = places.flatMap(testsAt).map((file) => relative(root, file));
  if (files.length === 0) throw new Error(`There are no tests in ${places.join(', ')}.`);
  return files;
}

async function ensureBrowsers() {
  for (const name of chosenBrowsers()) {
    if (name === 'chromium') await ensureChromium();
    console.log(`Using ${requireBrowser(name)} as ${name}.`);
  }
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { all: { type: 'boolean' }, 'no-build': { type: 'boolean' } },
    allowPositionals: true,
  });
  const browsers = chosenBrowsers();
  const isShort = !values.all && positionals.length === 0;
  const files = chooseTests(positionals);
  const nodeTests = files.filter(isNodeTest);
  const browserTests = files.filter((file) => !isNodeTest(file));

  // The slowest browser first, so that neither lane is left with a long file at the end.
  const jobs = browsers
    .toReversed()
    .flatMap((browser) => browserTests.map((file) => ({ browser, file })))
    .filter(({ browser, file }) => {
      if (positionals.length > 0 || !repeatsSharedSuite(file)) return true;
      return values.all && browser === browsers[0];
    });

  if (!values['no-build'] && !npm('run build')) throw new Error('The build failed, so no test ran.');
  if (browserTests.length > 0) await ensureBrowsers();

  // Both halves run even when the first fails, so that one run shows everything that is wrong.
  const failed = [];
  if (nodeTests.length > 0 && !run(process.execPath, [...NODE_OPTIONS, ...nodeTests])) {
    failed.push('Node');
  }

  if (browserTests.length > 0 && !(await runInBrowsers(jobs))) failed.push('browser');
  if (isShort)
    console.log('The shared suites ran on the sling game. `npm test -- --all` runs them on every game.');
  if (failed.length > 0) throw new Error(`The ${failed.join(' and ')} tests failed.`);
}

await main().catch((error) => fail(error.message));
