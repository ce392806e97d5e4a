// Renders the image and skin templates in assets/, and the demo app's icons, from the built-in art.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { createServer } from 'vite';
import { chromiumOptions } from './browsers/puppeteer.js';
import { startRefusingProxy } from './browsers/network.js';
import { games } from './entries.js';
import { root } from './run.js';

/**
 * Each image, and its source. A `viewBox` picks one figure from a sheet.
 * @type {{ name: string, source: string, viewBox?: string }[]}
 */
const IMAGES = [
  ...['pieces', 'projectile', 'sling', 'bottom'].map((name) => ({
    name,
    source: `sling-shooter/art/${name}`,
  })),
  ...['standard', 'fire', 'zombie'].map((variant, index) => ({
    name: `whack-a-mole/${variant}_mole`,
    source: 'whack-a-mole/art/moles',
    viewBox: `${index * 128 - 64} -120 128 128`,
  })),
];
const DENSITIES = { '': 1, '-hd': 2 };
const ICON_SIZES = [180, 192, 512];
const VIEW_BOX = /(?<=viewBox=")[^"]+/;

const browser = await launch(chromiumOptions(await startRefusingProxy()));
const page = await browser.newPage();
for (const { name, source, viewBox } of IMAGES) {
  const svg = readFileSync(join(root, 'src/games', `${source}.svg`), 'utf8').replace(
    VIEW_BOX,
    viewBox ?? '$&',
  );
  const [, , width, height] = String(VIEW_BOX.exec(svg)).split(' ').map(Number);
  for (const [suffix, deviceScaleFactor] of Object.entries(DENSITIES)) {
    await page.setViewport({ width, height, deviceScaleFactor });
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
    await page.screenshot({ path: join(root, 'assets', `${name}${suffix}.png`), omitBackground: true });
    console.log(`assets/${name}${suffix}.png`);
  }
}
await page.setContent(
  `<style>body { margin: 0 } svg { display: block }</style>${readFileSync(join(root, 'demo/lobby/icons/app-icon.svg'), 'utf8')}`,
);
for (const size of ICON_SIZES) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: join(root, `demo/lobby/icons/icon-${size}.png`) });
}

const vite = await (await createServer({ root, logLevel: 'error', server: { port: 0 } })).listen();
await page.setViewport({ width: 1000, height: 700, deviceScaleFactor: 4 });
for (const { name: tag } of games) {
  const folder = join(root, 'assets/images', tag);
  mkdirSync(folder, { recursive: true });
  await page.goto(`${vite.resolvedUrls?.local[0]}scripts/assets/templates.html?${tag}`);
  await page.waitForSelector('score-hud >>> .pill', { visible: true });
  /** @type {Record<string, string>} */
  const templates = /** @type {any} */ (await page.evaluate(`paintTemplates('${tag}')`));
  for (const [name, url] of Object.entries(templates)) {
    writeFileSync(join(folder, `${name}.png`), Buffer.from(url.split(',')[1], 'base64'));
  }
  const title = await page.$(`${tag} >>> [part=title]`);
  await title?.screenshot({ path: join(folder, 'logo.png'), omitBackground: true });
  const heart = await page.$('score-hud >>> .hearts svg');
  await heart?.screenshot({ path: join(folder, 'health.png'), omitBackground: true });
  console.log(`assets/images/${tag}/`);
}
await vite.close();
await browser.close();
