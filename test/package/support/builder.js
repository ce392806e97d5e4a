// What a visitor does in the builder.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { settle } from './browser.js';
import { tarball } from './project.js';

export const scratch = (name) => mkdtempSync(join(dirname(tarball), `${name}-`));

/** Writes files into a new folder, and returns it. */
export function writeFolder(files) {
  const folder = scratch('files');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Writes files, and returns their paths. */
export function writeFiles(files) {
  const folder = writeFolder(files);
  return Object.keys(files).map((name) => join(folder, name));
}

export async function turnTo(page, step) {
  await (await page.waitForSelector(`#groups [value="${step}"]`)).click();
}

export async function enter(page, selector, text) {
  await page.$eval(selector, (input) => (input.focus(), input.select()));
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press('Enter');
  await settle(page);
}

/** Drags files in from outside the browser, and lets go of them over an element. */
export async function drop(page, selector, files) {
  const target = await page.waitForSelector(selector);
  await target.scrollIntoView();
  const at = await target.clickablePoint();
  const session = await page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', {
      type,
      ...at,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

/** Presses a button that downloads a zip. Returns its name, its files, and a folder that it is unzipped in. */
export async function download(page, button) {
  const downloadPath = scratch('download');
  const session = await page.browser().target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allowAndName',
    browserContextId: page.browserContext().id,
    downloadPath,
    eventsEnabled: true,
  });
  const begun = new Promise((resolve) => session.once('Browser.downloadWillBegin', resolve));
  const ended = new Promise((resolve, reject) => {
    session.on('Browser.downloadProgress', ({ state }) => state !== 'inProgress' && resolve());
    setTimeout(() => reject(new Error(`${button} downloaded nothing.`)), 60_000).unref();
  });
  await page.click(button);
  await ended;
  await session.detach();
  const { guid, suggestedFilename } = await begun;
  const files = unzipSync(readFileSync(join(downloadPath, guid)));
  return { name: suggestedFilename, files, folder: writeFolder(files) };
}

/** The colour on screen at a point of the page, as `#rrggbb`. */
export async function colorAt(page, x, y) {
  const png = await page.screenshot({
    encoding: 'base64',
    clip: { x, y, width: 1, height: 1 },
    captureBeyondViewport: false,
  });
  return page.evaluate(async (data) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(
      await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob()),
      0,
      0,
    );
    const channels = [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  }, png);
}
