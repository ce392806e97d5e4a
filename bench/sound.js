// Renders each second mode, as a sharp bot plays it, to WAV files in bench/sounds/, and prints their levels.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { createServer } from 'vite';
import { createRun, verifyReplay } from '../dist/headless.js';
import { startRefusingProxy } from '../scripts/browsers/network.js';
import { chromiumOptions } from '../scripts/browsers/puppeteer.js';
import { root } from '../scripts/run.js';
import { play } from './bots.js';
import { SECOND_MODES } from './second-modes.js';
import { figure, markdownOf } from './table.js';

const SECONDS = 90;
const folder = join(root, 'bench/sounds');

/** Runs in the page. */
async function record(replay, settings, options) {
  const { renderSound } = await import('/bench/page/sound.js');
  const { rate, samples } = await renderSound(replay, settings, options);
  const pcm = Int16Array.from(samples, (level) => Math.max(-1, Math.min(1, level)) * 32_767);
  return {
    rate,
    pcm: new Uint8Array(pcm.buffer).toBase64(),
    peak: samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0),
    power: samples.reduce((sum, level) => sum + level * level, 0) / samples.length,
    clipped: samples.filter((level) => Math.abs(level) > 1).length,
  };
}

/** One channel of 16 bits. */
function wavOf(pcm, rate) {
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data....', 'latin1');
  header.writeUInt32LE(header.length - 8 + pcm.length, 4);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(2 * rate, 28);
  header.writeUInt32LE(pcm.length, 40);
  return Buffer.concat([header, pcm]);
}

const vite = await (await createServer({ root, logLevel: 'error', server: { port: 0 } })).listen();
const browser = await launch(chromiumOptions(await startRefusingProxy()));
const lines = [['Mode', 'Sound', 'Mean level, dBFS', 'Peak, dBFS', 'Clipped samples']];
mkdirSync(folder, { recursive: true });
try {
  const page = await browser.newPage();
  await page.goto(`${vite.resolvedUrls.local[0]}LICENSE`);
  for (const { tag, mode, bots } of SECOND_MODES) {
    const options = { mode, seed: 'sound', timeLimit: SECONDS };
    const { replay } = play(createRun(tag, options), bots.sharp).at(-1);
    const { settings } = verifyReplay(replay, { game: tag, ...options });
    for (const name of ['effects', 'with music']) {
      const sound = await page.evaluate(record, replay, settings, { withMusic: name !== 'effects' });
      writeFileSync(join(folder, `${mode} ${name}.wav`), wavOf(Buffer.from(sound.pcm, 'base64'), sound.rate));
      const levels = [10 * Math.log10(sound.power), 20 * Math.log10(sound.peak), sound.clipped];
      lines.push([mode, name, ...levels.map(figure)]);
    }
  }
} finally {
  await browser.close();
  await vite.close();
}
console.log(markdownOf(lines));
