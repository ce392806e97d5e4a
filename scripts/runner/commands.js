// The runner's side of test/support/commands.js.

/** For each page: its DevTools session, and the fingers that are down. */
const devtools = new WeakMap();
const fingers = new WeakMap();

function remembered(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

async function cdp(page, method, parameters) {
  const session = await remembered(devtools, page, () => page.createCDPSession());
  return session.send(method, parameters);
}

const ANYWHERE = {
  wheel: (page, deltas) => page.mouse.wheel(deltas),
};

const CHROMIUM_ONLY = {
  async touch(page, { type, id, x, y }) {
    const down = remembered(fingers, page, () => new Map());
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
    const viewport = { ...page.viewport(), deviceScaleFactor: ratio };
    // Under emulation, media queries are looked at again only when the size changes too.
    await page.setViewport({ ...viewport, height: viewport.height + 1 });
    await page.setViewport(viewport);
  },

  'collect-garbage': (page) => cdp(page, 'HeapProfiler.collectGarbage'),

  async 'count-listeners'(page) {
    // The counter includes listeners on nodes that are unreachable but not yet collected.
    await cdp(page, 'HeapProfiler.collectGarbage');
    return (await cdp(page, 'Memory.getDOMCounters')).jsEventListeners;
  },
};

export function commandsPlugin() {
  return {
    name: 'browser-commands',
    async executeCommand({ command, payload, session: { browser, id } }) {
      const handler = ANYWHERE[command] ?? CHROMIUM_ONLY[command];
      if (!handler) return undefined;
      if (command in CHROMIUM_ONLY && browser.name !== 'Chromium') {
        throw new Error(`${browser.name} cannot do this; use itInChromium().`);
      }
      // The runner takes an empty result to mean that no plugin knew the command.
      return (await handler(browser.getPage(id), payload)) ?? true;
    },
  };
}
