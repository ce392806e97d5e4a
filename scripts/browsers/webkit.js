import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { findOnPath, requireBrowser } from './find.js';
import { freePort, LOOPBACK } from './network.js';
import { VIEWPORT } from './puppeteer.js';
import { webDriverInput } from './webdriver-input.js';

/** @import { Send } from './webdriver-input.js' */

/**
 * A display for a browser that has no headless mode. A private one is preferred even on a desktop, where the
 * user's own mouse and windows would take the focus.
 */
async function openDisplay() {
  const xvfb = findOnPath('Xvfb');
  if (!xvfb) {
    if (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return { env: {} };
    throw new Error("WebKit needs a display. Install Xvfb (Debian's package is xvfb).");
  }
  // With -displayfd the server picks a free number itself; `xvfb-run -a` can lose a race with another run.
  const server = spawn(
    xvfb,
    ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  process.once('exit', () => server.kill());
  const number = await new Promise((resolve, reject) => {
    server.stdout.once('data', (line) => resolve(String(line).trim()));
    server.once('exit', (code) => reject(new Error(`Xvfb stopped with status ${code}.`)));
  });
  return { env: { DISPLAY: `:${number}`, GDK_BACKEND: 'x11' }, close: () => server.kill() };
}

/**
 * @param {string} base
 * @param {AbortSignal} [signal]
 * @returns {Send}
 */
function client(base, signal) {
  return async (method, path, body) => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  };
}

/**
 * @param {string} program
 * @param {NodeJS.ProcessEnv} env
 */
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
    if (driver.pid && driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid);
  };
  process.once('exit', close);

  const url = `http://${LOOPBACK}:${port}`;
  for (let attempt = 0; attempt < 200 && driver.exitCode === null; attempt++) {
    if (await client(url)('GET', '/status').catch(() => false)) return { url, close };
    await delay(100);
  }
  throw new Error(`${program} did not start.`);
}

/**
 * Starts a driver and its browser. `send` talks to the browser, and `close` ends both.
 * @param {string} program
 * @param {NodeJS.ProcessEnv} env
 * @param {number} proxyPort
 */
async function startBrowser(program, env, proxyPort) {
  // Not WebDriver's `proxy` capability: WebKitGTK 2.50 often crashes while it copies the `noProxy` list.
  const args = [
    '--automation',
    `--proxy=http://${LOOPBACK}:${proxyPort}`,
    `--ignore-host=${LOOPBACK}`,
    '--ignore-host=localhost',
  ];
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { args } } };
  const { url, close } = await startDriver(program, env);
  try {
    // The driver never answers if its browser dies.
    const { sessionId } = await client(url, AbortSignal.timeout(60_000))('POST', '/session', {
      capabilities,
    });
    return { send: client(`${url}/session/${sessionId}`), close };
  } catch (cause) {
    close();
    throw new Error(`WebKit did not open a window. ${cause}`, { cause });
  }
}

/** @param {Send} send */
async function sizeWindow(send) {
  // WebDriver sizes the whole window, toolbar included.
  const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
  const [frameX, frameY] = await send('POST', '/execute/sync', { script, args: [] });
  await send('POST', '/window/rect', { width: VIEWPORT.width + frameX, height: VIEWPORT.height + frameY });
}

/**
 * A test runner launcher for WebKitGTK, through its WebDriver. Each test file gets a new driver and browser,
 * because a driver that hangs on one command answers no more.
 * @param {number} proxyPort
 * @returns {import('./puppeteer.js').Launcher}
 */
export function webkitLauncher(proxyPort) {
  const program = requireBrowser('webkit');
  const sessions = new Map();
  /** @type {{ env: NodeJS.ProcessEnv, close?(): void }} */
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
