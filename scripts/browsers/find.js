import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, computeExecutablePath } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core';
import { root } from '../run.js';

/** The Chrome to download when there is none: the build that our Puppeteer was made for. */
export const CHROME_DOWNLOAD = {
  browser: Browser.CHROME,
  buildId: PUPPETEER_REVISIONS.chrome,
  cacheDir: join(root, 'node_modules/.cache/browsers'),
};

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'],
    darwin: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    win32: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
    debian: 'chromium',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    darwin: ['Firefox.app/Contents/MacOS/firefox'],
    win32: ['Mozilla Firefox/firefox.exe'],
    debian: 'firefox-esr',
  },
  webkit: {
    setting: 'WEBKIT_DRIVER_PATH',
    commands: ['WebKitWebDriver'],
    debian: 'webkit2gtk-driver',
  },
};

const APPLICATION_FOLDERS = {
  darwin: ['/Applications', join(homedir(), 'Applications')],
  win32: ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []),
};

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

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

/** A browser's program, if there is one: from its setting, PATH, the usual places, then an earlier download. */
export function findBrowser(name) {
  const { setting, commands, [process.platform]: applications = [] } = BROWSERS[name];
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

export function requireBrowser(name) {
  const path = findBrowser(name);
  if (path) return path;
  const { debian, setting } = BROWSERS[name];
  throw new Error(`Found no ${name}. Install it (Debian's package is ${debian}), or set ${setting}.`);
}
