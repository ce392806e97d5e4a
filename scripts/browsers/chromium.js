import { requireBrowser } from './find.js';
import { LOOPBACK } from './network.js';
import { puppeteerLauncher } from './puppeteer.js';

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

export const chromiumLauncher = (proxyPort) => puppeteerLauncher('Chromium', chromiumOptions(proxyPort));
