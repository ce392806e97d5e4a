import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { root, run } from '../run.js';

const RUNNER = join(root, 'node_modules/@web/test-runner/dist/bin.js');

/** More failed files than this is no accident. */
const MOST_RETRIES = 3;

const runFiles = (files, env) =>
  run(process.execPath, [RUNNER, ...files], { env: { ...process.env, ...env } });

/**
 * Runs browser tests, and says whether they passed. A real browser now and then hangs or drops an input,
 * so in CI a failed file gets one more try, in a new browser, and the log says so.
 */
export function runInBrowsers(files) {
  if (!process.env.CI) return runFiles(files);
  const scratch = mkdtempSync(join(tmpdir(), 'sling-shooter-'));
  const FAILURES_FILE = join(scratch, 'failures.json');
  try {
    if (runFiles(files, { FAILURES_FILE })) return true;
    const failures = existsSync(FAILURES_FILE) ? JSON.parse(readFileSync(FAILURES_FILE, 'utf8')) : [];
    if (failures.length === 0 || failures.length > MOST_RETRIES) return false;
    return failures.every(({ browser, file }) => {
      console.warn(`\nSECOND TRY: ${relative(root, file)} failed in ${browser}.\n`);
      return runFiles([file], { BROWSERS: browser });
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
