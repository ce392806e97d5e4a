import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root, run } from '../run.js';

/** @typedef {{ file: string, browser: string }} Job */

const RUNNER = join(root, 'node_modules/@web/test-runner/dist/bin.js');

/** Each has its own runner, server and browser, so they share neither focus nor network faults. */
const AT_ONCE = 2;

/**
 * Runs one file in one browser. All of its output is shown if it fails, and otherwise only its totals.
 * @param {Job} job
 */
async function runFile({ file, browser }) {
  const start = performance.now();
  const runner = spawn(process.execPath, [RUNNER, file], {
    cwd: root,
    env: { ...process.env, BROWSERS: browser },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [runner.stdout, runner.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(runner, 'close');
  const totals = output.match(/[1-9]\d* passed, 0 failed.*/g)?.at(-1);
  const passed = status === 0 && output.includes('all tests passed');
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    passed
      ? `${browser}: ${file}: ${totals ?? 'all skipped'}, ${seconds} s`
      : `${output}\nFAILED in ${browser}: ${file}`,
  );
  return passed;
}

/**
 * Runs each file in its browser, and says whether all passed. Nothing is tried twice: a test that passes only
 * at its second try has a race to fix.
 * @param {Job[]} jobs
 */
export async function runInBrowsers(jobs) {
  // A lone file is being worked on, so all its output is shown.
  if (jobs.length === 1) {
    const [{ file, browser }] = jobs;
    return run(process.execPath, [RUNNER, file], { env: { ...process.env, BROWSERS: browser } });
  }
  // The lanes share one iterator, so each takes the next job that is left.
  const queue = jobs.values();
  /** @type {Job[]} */
  const failed = [];
  async function lane() {
    for (const job of queue) if (!(await runFile(job))) failed.push(job);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  for (const { browser, file } of failed) console.error(`Failed in ${browser}: ${file}`);
  return failed.length === 0;
}
