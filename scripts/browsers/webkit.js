import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { openDisplay } from './display.js';
import { requireBrowser } from './find.js';
import { freePort, LOOPBACK } from './network.js';
import { VIEWPORT } from './puppeteer.js';
import { webDriverInput } from './webdriver-input.js';

function client(base, signal) {
  return async (method, path, body) => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  };
}

async function startDriver(program, env) {
  const port = await freePort();
  // A process group of its own, so that a browser stuck in a test ends with the driver.
  const driver = spawn(program, [`--host=${LOOPBACK}`, `--port=${port}`], {
    // On emulated OpenGL, WebKitGTK 2.50 is slow, and its accelerated canvas crashes every few minutes.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1', ...process.env, ...env },
    stdio: 'ignore',
    detached: true,
  });
  const close = () => {
    process.off('exit', close);
    if (driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid);
  };
  process.once('exit', close);

  const url = `http://${LOOPBACK}:${port}`;
  for (let attempt = 0; attempt < 200 && driver.exitCode === null; attempt++) {
    if (await client(url)('GET', '/status').catch(() => false)) return { url, close };
    await delay(100);
  }
  throw new Error(`${program} did not start.`);
}

/** Starts a driver and its browser. `send` talks to the browser, and `close` ends both. */
async function startBrowser(program, env, proxyPort) {
  const proxy = `${LOOPBACK}:${proxyPort}`;
  const capabilities = {
    alwaysMatch: {
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: [LOOPBACK, 'localhost'] },
    },
  };
  // About one time in ten, WebKitGTK 2.50 never answers the request for a session. Start again, more patiently.
  for (const seconds of [4, 6, 10, 20, 40]) {
    const { url, close } = await startDriver(program, env);
    try {
      const { sessionId } = await client(url, AbortSignal.timeout(seconds * 1000))('POST', '/session', {
        capabilities,
      });
      return { send: client(`${url}/session/${sessionId}`), close };
    } catch (error) {
      close();
      if (error.name !== 'TimeoutError') throw error;
    }
  }
  throw new Error('WebKit did not open a window.');
}

async function sizeWindow(send) {
  // WebDriver sizes the whole window, toolbar included.
  const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
  const [frameX, frameY] = await send('POST', '/execute/sync', { script, args: [] });
  await send('POST', '/window/rect', { width: VIEWPORT.width + frameX, height: VIEWPORT.height + frameY });
}

/**
 * A test runner launcher for WebKitGTK, through its WebDriver. Each test file gets a new driver and browser,
 * because a driver that hangs on one command answers no more.
 */
export function webkitLauncher(proxyPort) {
  const program = requireBrowser('webkit');
  const sessions = new Map();
  let display;

  return {
    name: 'WebKit',
    // The runner's own WebDriver support cannot hold a key down, so we pass for Puppeteer.
    type: 'puppeteer',

    async initialize() {
      display = await openDisplay();
    },

    async startSession(id, url) {
      const { send, close } = await startBrowser(program, display.env, proxyPort);
      const page = { ...webDriverInput(send), screenshot: () => send('GET', '/screenshot') };
      sessions.set(id, { send, close, page });
      await sizeWindow(send);
      await send('POST', '/url', { url });
    },

    async stopSession(id) {
      sessions.get(id).close();
      sessions.delete(id);
      return {};
    },

    async stop() {
      for (const { close } of sessions.values()) close();
      display?.close?.();
    },

    isActive: (id) => sessions.has(id),
    getPage: (id) => sessions.get(id).page,
    getBrowserUrl: (id) => sessions.get(id)?.send('GET', '/url'),
  };
}
