// A weather service on another port of this machine. The runner's side is scripts/runner/weather-service.js.
import { executeServerCommand } from '@web/test-runner-commands';
import { replace } from '../../host-page/support/spies.js';
import { nextTask } from '../../support/game.js';

/** The present test's service. */
export const service = {
  url: '',
  /** What the next requests get. The last is repeated. */
  reply: (...replies) => executeServerCommand('weather-reply', { replies }),
  requests: () => executeServerCommand('weather-requests'),
  /** The URLs that the page has tried to fetch. It is known at once, so a test can see that none was. */
  fetched: [],
};

export async function startService() {
  const { fetch } = window;
  service.url = await executeServerCommand('weather-start');
  service.fetched = [];
  replace(window, 'fetch', (url, options) => {
    service.fetched.push(String(url));
    return String(url).startsWith(service.url)
      ? fetch(url, options)
      : Promise.reject(new TypeError('Not on this machine'));
  });
}

/** Replaces the date and the product's long timers until the test ends. */
export function installWallClock(start = Date.UTC(2026, 2, 4, 12, 20)) {
  const { setTimeout, clearTimeout } = window;
  const timers = new Map();
  let [now, lastId] = [start, 0];
  replace(Date, 'now', () => now);
  replace(window, 'setTimeout', (callback, delay) => {
    if (!delay || !new Error().stack.includes('/dist/')) return setTimeout(callback, delay);
    timers.set(--lastId, { callback, due: now + delay });
    return lastId;
  });
  replace(window, 'clearTimeout', (id) => timers.delete(id) || clearTimeout(id));
  return {
    timers,
    /** Moves on at once, as a device that has slept does, and fires what is due. */
    async pass(seconds) {
      now += seconds * 1000;
      for (const [id, { callback, due }] of [...timers]) if (due <= now && timers.delete(id)) callback();
      await nextTask();
    },
  };
}
