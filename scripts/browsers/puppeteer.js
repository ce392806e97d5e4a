import { launch } from 'puppeteer-core';

export const VIEWPORT = { width: 1280, height: 900 };

/**
 * A test runner launcher for a browser that Puppeteer drives. The stock one shrinks the window to 800 × 600 and
 * reuses its page; here each test file gets a new one, and inherits no storage, emulation or held key.
 */
export function puppeteerLauncher(name, options) {
  const pages = new Map();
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
