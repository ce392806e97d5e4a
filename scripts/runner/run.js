import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chosenBrowsers } from '../browsers/find.js';
import { root, run } from '../run.js';

const RUNNER = join(root, 'node_modules/@web/test-runner/dist/bin.js');

/** Each has its own runner, server and browser, so they share neither focus nor network faults. */
const AT_ONCE = 2;

/** A real browser now and then hangs, drops an input, or crashes. A developer would sooner see that than wait. */
const TRIES = process.env.CI ? 2 : 1;

/** More repeats than this in one run are no accident. */
const MOST_REPEATS = 4;

/** Runs one file in one browser. All of its output is shown if it fails, and otherwise only its totals. */
async function runFile({ file, browser }) {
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
  console.log(
    passed ? `${browser}: ${file}: ${totals ?? 'all skipped'}` : `${output}\nFAILED in ${browser}: ${file}`,
  );
  return passed;
}

async function runEachApart(files) {
  // The slowest browser first, so that neither lane is left with a long file at the end.
  const jobs = chosenBrowsers()
    .toReversed()
    .flatMap((browser) => files.map((file) => ({ browser, file, tries: 1 })));
  const failed = [];
  let repeats = 0;
  async function work() {
    for (let job; (job = jobs.shift());) {
      if (await runFile(job)) continue;
      if (job.tries++ >= TRIES || repeats++ >= MOST_REPEATS) failed.push(job);
      else {
        console.warn(`TRYING AGAIN in ${job.browser}: ${job.file}\n`);
        jobs.unshift(job);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  for (const { browser, file } of failed) console.error(`Failed in ${browser}: ${file}`);
  return failed.length === 0;
}

/** Runs browser tests, and says whether they passed. A lone file is being worked on, so all its output is shown. */
export const runInBrowsers = async (files) =>
  files.length > 1 ? runEachApart(files) : run(process.execPath, [RUNNER, ...files]);
