import { spawn } from 'node:child_process';
import { findOnPath } from './find.js';

/**
 * A display for a browser that has no headless mode. A private one is preferred even on a desktop, where the
 * user's own mouse and windows would take the focus.
 */
export async function openDisplay() {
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
