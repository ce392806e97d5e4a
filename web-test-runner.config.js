import { chosenBrowsers } from './scripts/browsers/find.js';
import { freePort, startRefusingProxy } from './scripts/browsers/network.js';
import { chromiumLauncher, firefoxLauncher } from './scripts/browsers/puppeteer.js';
import { webkitLauncher } from './scripts/browsers/webkit.js';
import { commandsPlugin } from './scripts/runner/commands.js';
import { contestPlugin } from './scripts/runner/contest-service.js';
import { fixturePages, networkFaults, ownGameFiles } from './scripts/runner/server.js';
import { weatherPlugin } from './scripts/runner/weather-service.js';

/** @type {Record<string, typeof chromiumLauncher>} */
const LAUNCHERS = { chromium: chromiumLauncher, firefox: firefoxLauncher, webkit: webkitLauncher };

const proxyPort = await startRefusingProxy();
const faults = networkFaults();

export default {
  files: ['test/**/*.test.js', '!test/**/*.node.test.js', '!**/node_modules/**'],
  // Leaving out the runner's default, `development`, gives the Lit that hosts ship.
  nodeResolve: { exportConditions: ['browser', 'production'] },

  // 127.0.0.1 in short. Given that address in full, or `localhost`, the runner listens on every interface.
  hostname: '127.1',
  port: await freePort(),

  browsers: chosenBrowsers().map((name) => LAUNCHERS[name](proxyPort)),
  // One page at a time: only one can have the focus, and network faults apply to the whole server.
  concurrency: 1,
  concurrentBrowsers: 1,

  middleware: [faults.middleware, fixturePages, ownGameFiles(process.env.OWN_GAME_DIST)],
  plugins: [faults.plugin, commandsPlugin(), weatherPlugin(), contestPlugin()],

  // Tests never sleep, so these only decide how long a hang takes to report on a busy machine.
  browserStartTimeout: 90_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 1_200_000,
  testFramework: { config: { timeout: 20_000 } },
};
