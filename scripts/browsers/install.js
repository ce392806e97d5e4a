import { install } from '@puppeteer/browsers';
import { run } from '../run.js';
import { CHROME_DOWNLOAD, findBrowser, findOnPath } from './find.js';

/** Gets a Chromium: from the system's packages where that takes no password, otherwise by download. */
export async function installChromium() {
  console.log('Found no Chrome or Chromium. (If you have one, set CHROME_PATH.)');
  if (installWithApt() && findBrowser('chromium')) return;
  await download();
}

function installWithApt() {
  if (!findOnPath('apt-get')) return false;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && !run('sudo', ['-n', 'true'], { stdio: 'ignore' })) return false;

  const [command, ...prefix] = isRoot ? ['env'] : ['sudo', '-n', 'env'];
  const apt = (...args) => run(command, [...prefix, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args]);
  console.log(`Installing the system's chromium package with ${isRoot ? '' : 'sudo '}apt-get…`);
  // One unreachable source fails the update, yet the package may still be had from another.
  apt('update', '-qq');
  return apt('install', '-y', '-qq', '--no-install-recommends', 'chromium');
}

async function download() {
  console.log(`Downloading Chrome for Testing ${CHROME_DOWNLOAD.buildId} to ${CHROME_DOWNLOAD.cacheDir}…`);
  try {
    await install({
      ...CHROME_DOWNLOAD,
      baseUrl: process.env.CHROME_MIRROR,
      downloadProgressCallback: 'default',
    });
  } catch (cause) {
    const advice =
      'Install Chrome or Chromium, set CHROME_PATH to one, or set CHROME_MIRROR to a download mirror.';
    throw new Error(`The download failed: ${cause.message}\n${advice}`, { cause });
  }
}
