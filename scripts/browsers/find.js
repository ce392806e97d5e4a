// Finds the browsers that the tests run in, and gets a Chromium when there is none.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, computeExecutablePath, install } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';
import { root, run } from '../run.js';

/** @typedef {Partial<Record<NodeJS.Platform, string[]>>} ByPlatform */

/** The Chrome to download when there is none: the build that our Puppeteer was made for. */
const CHROME_DOWNLOAD = {
  browser: Browser.CHROME,
  buildId: PUPPETEER_REVISIONS.chrome,
  cacheDir: join(root, 'node_modules/.cache/browsers'),
};

/** @type {Record<string, { setting: string, commands: string[], installed?: ByPlatform, debian: string }>} */
const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'],
    installed: {
      darwin: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
      win32: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
    },
    debian: 'chromium',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    installed: {
      darwin: ['Firefox.app/Contents/MacOS/firefox'],
      win32: ['Mozilla Firefox/firefox.exe'],
    },
    debian: 'firefox-esr',
  },
  webkit: {
    setting: 'WEBKIT_DRIVER_PATH',
    commands: ['WebKitWebDriver'],
    debian: 'webkit2gtk-driver',
  },
};

/** @type {ByPlatform} */
const APPLICATION_FOLDERS = {
  darwin: ['/Applications', join(homedir(), 'Applications')],
  win32: ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []),
};

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string} command */
export function findOnPath(command) {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

/** The browsers named in BROWSERS; Chromium by default. */
export function chosenBrowsers() {
  const names = process.env.BROWSERS?.toLowerCase().match(/[^\s,]+/g) ?? ['chromium'];
  const unknown = names.find((name) => !Object.hasOwn(BROWSERS, name));
  if (unknown) throw new Error(`BROWSERS takes ${Object.keys(BROWSERS).join(', ')}; not "${unknown}".`);
  return [...new Set(names)];
}

/**
 * A browser's program, if there is one: from its setting, PATH, the usual places, then an earlier download.
 * @param {string} name
 */
function findBrowser(name) {
  const { setting, commands, installed } = BROWSERS[name];
  const applications = installed?.[process.platform] ?? [];
  const chosen = process.env[setting];
  if (chosen) {
    // Falling back would quietly test some other browser than the one asked for.
    if (!isProgram(chosen)) throw new Error(`${setting} is "${chosen}", which is not a program.`);
    return chosen;
  }
  const folders = APPLICATION_FOLDERS[process.platform] ?? [];
  const places = [
    ...commands.flatMap((command) => findOnPath(command) ?? []),
    ...folders.flatMap((folder) => applications.map((application) => join(folder, application))),
  ];
  if (name === 'chromium' && existsSync(CHROME_DOWNLOAD.cacheDir)) {
    places.push(computeExecutablePath(CHROME_DOWNLOAD));
  }
  return places.find(isProgram);
}

/** @param {string} name */
export function requireBrowser(name) {
  const path = findBrowser(name);
  if (path) return path;
  const { debian, setting } = BROWSERS[name];
  throw new Error(`Found no ${name}. Install it (Debian's package is ${debian}), or set ${setting}.`);
}

/** Gets a Chromium if there is none: from the system's packages where that takes no password, or by download. */
export async function ensureChromium() {
  if (findBrowser('chromium')) return;
  console.log('Found no Chrome or Chromium. (If you have one, set CHROME_PATH.)');
  if (installWithApt() && findBrowser('chromium')) return;
  await download();
}

function installWithApt() {
  if (!findOnPath('apt-get')) return false;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && !run('sudo', ['-n', 'true'], { stdio: 'ignore' })) return false;

  const [command, ...prefix] = isRoot ? ['env'] : ['sudo', '-n', 'env'];
  /** @param {string[]} args */
  const apt = (...args) => run(command, [...prefix, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args]);
  console.log(`Installing the system's chromium package with ${isRoot ? '' : 'sudo '}apt-get…`);
  // One unreachable source fails the update, yet the package may still be had from another.
  apt('update', '-qq');
  return apt('install', '-y', '-qq', '--no-install-recommends', 'chromium');
}

async function download() {
  console.log(`Downloading Chrome for Testing ${CHROME_DOWNLOAD.buildId} to ${CHROME_DOWNLOAD.cacheDir}…`);
  try {
    await install({
      ...CHROME_DOWNLOAD,
      baseUrl: process.env.CHROME_MIRROR,
      downloadProgressCallback: 'default',
    });
  } catch (cause) {
    const advice =
      'Install Chrome or Chromium, set CHROME_PATH to one, or set CHROME_MIRROR to a download mirror.';
    throw new Error(`The download failed: ${cause}\n${advice}`, { cause });
  }
}
