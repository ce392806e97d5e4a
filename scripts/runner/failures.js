import { writeFileSync } from 'node:fs';

/** A reporter that lists, in the JSON file that FAILURES_FILE names, each test file that failed and its browser. */
export function failuresReporter() {
  return {
    stop({ sessions }) {
      const failed = sessions.filter(({ passed }) => !passed);
      const list = failed.map(({ browser, testFile }) => ({
        browser: browser.name.toLowerCase(),
        file: testFile,
      }));
      if (process.env.FAILURES_FILE) writeFileSync(process.env.FAILURES_FILE, JSON.stringify(list));
    },
  };
}
