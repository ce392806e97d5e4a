// Chromium and Firefox, which Puppeteer drives.
import { launch } from 'puppeteer-core';
import { requireBrowser } from './find.js';
import { LOOPBACK } from './network.js';

/**
 * What the test runner needs of a launcher, short of debugging, and the page that its commands act on.
 * @typedef {Omit<import('@web/test-runner').BrowserLauncher, 'startDebugSession'> & { getPage(id: string): object }} Launcher
 */

export const VIEWPORT = { width: 1280, height: 900 };

/**
 * A test runner launcher for a browser that Puppeteer drives. The stock one shrinks the window to 800 × 600 and
 * reuses its page; here each test file gets a new one, and inherits no storage, emulation or held key.
 * @param {string} name
 * @param {import('puppeteer-core').LaunchOptions} options
 * @returns {Launcher}
 */
function puppeteerLauncher(name, options) {
  const pages = new Map();
  /** @type {import('puppeteer-core').Browser | undefined} */
  let browser;

  return {
    name,
    type: 'puppeteer',

    async startSession(id, url) {
      if (!browser?.connected) browser = await launch({ defaultViewport: VIEWPORT, ...options });
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      pages.set(id, page);
      await page.goto(url);
    },

    async stopSession(id) {
      const page = pages.get(id);
      pages.delete(id);
      await page.browserContext().close();
      return {};
    },

    stop: async () => browser?.close(),
    isActive: (id) => pages.has(id),
    getPage: (id) => pages.get(id),
    getBrowserUrl: (id) => pages.get(id)?.url(),
  };
}

/** @param {number} proxyPort */
export function chromiumOptions(proxyPort) {
  return {
    executablePath: requireBrowser('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-component-update',
      `--proxy-server=${LOOPBACK}:${proxyPort}`,
      // Chromium will not start as root with its sandbox. Everyone else keeps the protection.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  };
}

/** @param {number} proxyPort */
export const chromiumLauncher = (proxyPort) => puppeteerLauncher('Chromium', chromiumOptions(proxyPort));

/** @param {number} proxyPort */
export function firefoxOptions(proxyPort) {
  return {
    browser: /** @type {const} */ ('firefox'),
    executablePath: requireBrowser('firefox'),
    // Without this, release builds ignore `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': LOOPBACK,
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': LOOPBACK,
      'network.proxy.ssl_port': proxyPort,

      // These would go round the proxy, if only to look up a name.
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disablePrefetch': true,
      'network.trr.mode': 5,
      'dom.push.connection.enabled': false,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
    },
  };
}

/** @param {number} proxyPort */
export const firefoxLauncher = (proxyPort) => puppeteerLauncher('Firefox', firefoxOptions(proxyPort));
