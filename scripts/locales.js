// Builds the languages. Each is a few kilobytes of text with one import, so one quick esbuild pass makes them all.
import { join } from 'node:path';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'esbuild';
import { locales, packageJson } from './entries.js';
import { root } from './run.js';

/**
 * A script that imports and exports nothing, so it runs as a module and as a classic script alike.
 * @satisfies {import('esbuild').BuildOptions}
 */
const OPTIONS = {
  bundle: true,
  format: 'iife',
  minify: true,
  charset: 'ascii',
  target: browserslistToEsbuild(packageJson.browserslist),
  supported: { 'template-literal': false },
};

export async function writeLocales() {
  const entryPoints = locales.map(({ source }) => source);
  for (const folder of ['dist/locales', 'dist/standalone/locales']) {
    await build({ ...OPTIONS, entryPoints, sourcemap: true, outdir: join(root, folder) });
  }
}

/**
 * One language's script. It leaves dist/ alone.
 * @param {string} source
 */
export async function buildLocale(source) {
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: [source], write: false });
  return outputFiles[0].text;
}
