// Renders the skin template in assets/ from the drawings in assets/source/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { chromiumOptions } from './browsers/chromium.js';
import { startRefusingProxy } from './browsers/network.js';
import { root } from './run.js';

const IMAGES = ['pieces', 'projectile', 'sling', 'bottom'];
const DENSITIES = { '': 1, '-hd': 2 };

const browser = await launch(chromiumOptions(await startRefusingProxy()));
const page = await browser.newPage();
for (const name of IMAGES) {
  const svg = readFileSync(join(root, 'assets/source', `${name}.svg`), 'utf8');
  const [, , width, height] = /viewBox="([^"]+)"/.exec(svg)[1].split(' ').map(Number);
  for (const [suffix, deviceScaleFactor] of Object.entries(DENSITIES)) {
    await page.setViewport({ width, height, deviceScaleFactor });
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
    await page.screenshot({ path: join(root, 'assets', `${name}${suffix}.png`), omitBackground: true });
    console.log(`assets/${name}${suffix}.png`);
  }
}
await browser.close();
