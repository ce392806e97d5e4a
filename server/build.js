// Builds server/dist/ from the games' dist/. It takes in what it needs of them, so the packed server stands alone.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'esbuild';
import { fail, root } from '../scripts/run.js';

const games = join(root, 'dist');
const outdir = join(root, 'server/dist');
if (!existsSync(join(games, 'headless.js'))) fail('Build the games first: run `npm run build` in the root.');

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: join(root, 'server'),
  entryPoints: ['src/cli.ts', 'src/server.ts', 'src/worker.ts'],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  alias: { 'sling-shooter/headless': join(games, 'headless.js') },
  charset: 'utf8',
  logLevel: 'warning',
});

await build({
  absWorkingDir: join(root, 'server/pages'),
  entryPoints: ['admin', 'play'].flatMap((page) => [
    { in: `${page}/main.ts`, out: page },
    { in: `${page}/style.css`, out: page },
  ]),
  outdir: join(outdir, 'pages'),
  bundle: true,
  minify: true,
  format: 'esm',
  target: browserslistToEsbuild(undefined, { path: root }),
  logLevel: 'warning',
});
cpSync(join(root, 'src/games/sling-shooter/art/projectile.svg'), join(outdir, 'pages/icon.svg'));

cpSync(join(games, 'standalone'), join(outdir, 'standalone'), {
  recursive: true,
  filter: (path) => !/\.map$|arcade-lobby\.js$/.test(path),
});
for (const name of ['LICENSE', 'THIRD-PARTY-NOTICES.md']) cpSync(join(root, name), join(outdir, name));
