// The runner's side of test/support/commands.js.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { VIEWPORT } from '../browsers/puppeteer.js';

/** @import { CDPSession, Page } from 'puppeteer-core' */
/** @typedef {Record<string, (page: Page, payload: any) => Promise<unknown>>} Commands */

/** @type {WeakMap<Page, Promise<CDPSession>>} */
const devtools = new WeakMap();

/** @type {WeakMap<Page, Map<number, object>>} The fingers that are down. */
const fingers = new WeakMap();

/** @type {(page: Page, method: Parameters<CDPSession['send']>[0], parameters?: any) => Promise<any>} */
async function cdp(page, method, parameters) {
  const session = devtools.get(page) ?? page.createCDPSession();
  devtools.set(page, session);
  return (await session).send(method, parameters);
}

/** @type {Commands} */
const ANYWHERE = {
  wheel: (page, deltas) => page.mouse.wheel(deltas),

  // What reaches the screen, which a canvas's own pixels do not prove.
  screenshot: (page) => page.screenshot({ encoding: 'base64' }),

  async 'verify-in-node'(_, { text, options }) {
    // Imported late, so that tests which never verify need no headless build.
    const { verifyReplay } = await import(new URL('../../dist/headless.js', import.meta.url).href);
    const folder = process.env.OWN_GAME_DIST;
    const own = folder && (await import(pathToFileURL(join(folder, 'rules.js')).href)).default;
    return verifyReplay(text, { ...options, game: own || options.game });
  },
};

/** @type {Commands} */
const CHROMIUM_ONLY = {
  async touch(page, { type, id, x, y }) {
    const down = fingers.get(page) ?? new Map();
    fingers.set(page, down);
    /** @param {object[]} touchPoints */
    const dispatch = (touchPoints) => cdp(page, 'Input.dispatchTouchEvent', { type, touchPoints });
    if (type === 'touchCancel') {
      if (down.size > 0) await dispatch([]);
      down.clear();
    } else if (type !== 'touchStart' && !down.has(id)) {
      throw new Error(`Finger ${id} is not down.`);
    } else if (type === 'touchEnd') {
      // An end lists the fingers that lift; a start or a move lists all that are down.
      await dispatch([down.get(id)]);
      down.delete(id);
    } else {
      down.set(id, { id, x, y });
      await dispatch([...down.values()]);
    }
  },

  'media-features': (page, features) => cdp(page, 'Emulation.setEmulatedMedia', { features }),

  async 'pixel-ratio'(page, { ratio }) {
    const viewport = { ...VIEWPORT, ...page.viewport(), deviceScaleFactor: ratio };
    // Under emulation, media queries are looked at again only when the size changes too.
    await page.setViewport({ ...viewport, height: viewport.height + 1 });
    await page.setViewport(viewport);
  },

  'window-size': (page, size) => page.setViewport({ ...VIEWPORT, ...size }),

  'touch-screen': (page, { enabled }) => cdp(page, 'Emulation.setTouchEmulationEnabled', { enabled }),

  'collect-garbage': (page) => cdp(page, 'HeapProfiler.collectGarbage'),

  async 'count-listeners'(page) {
    // The counter includes listeners on nodes that are unreachable but not yet collected.
    await cdp(page, 'HeapProfiler.collectGarbage');
    return (await cdp(page, 'Memory.getDOMCounters')).jsEventListeners;
  },
};

/** @returns {import('@web/test-runner').TestRunnerPlugin} */
export function commandsPlugin() {
  return {
    name: 'browser-commands',
    async executeCommand({ command, payload, session: { browser, id } }) {
      const handler = ANYWHERE[command] ?? CHROMIUM_ONLY[command];
      if (!handler) return undefined;
      if (command in CHROMIUM_ONLY && browser.name !== 'Chromium') {
        throw new Error(`${browser.name} cannot do this; use itInChromium().`);
      }
      const page = /** @type {typeof browser & { getPage(id: string): Page }} */ (browser).getPage(id);
      // The runner takes an empty result to mean that no plugin knew the command.
      return (await handler(page, payload)) ?? true;
    },
  };
}
