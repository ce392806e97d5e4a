// node scripts/site.js [folder]
// Builds the front page and the demos from dist/ into static files that work under any base path.
import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { fail, root } from './run.js';
import { playground } from './vite/playground.js';

const BUNDLED = ['index.html', 'demo/playground/index.html', 'demo/own-game/index.html'];
// These pages show the standalone files as a host would use them, so nothing may rewrite them.
const COPIED = [
  'assets/images',
  'demo/index.html',
  'demo/404.html',
  'dist/standalone',
  'src/games/sling-shooter/art/projectile.svg',
];
const NOTICES = ['LICENSE', 'THIRD-PARTY-NOTICES.md'];

const outDir = resolve(process.argv[2] ?? join(root, 'site'));
if (!existsSync(join(root, 'dist/standalone'))) fail('There is no dist/ yet. Run `npm run site` instead.');

// Without the project's own configuration, `sling-shooter` resolves through package.json, as it does for a host.
await build({
  configFile: false,
  root,
  base: './',
  logLevel: 'warn',
  plugins: [playground()],
  build: {
    outDir,
    license: { fileName: 'demo/playground/LICENSES.md' },
    rolldownOptions: { input: BUNDLED.map((page) => join(root, page)) },
  },
});
// The lobby is an app of its own, so that its service worker stores nothing else.
await build({
  configFile: join(root, 'demo/lobby/vite.config.js'),
  logLevel: 'warn',
  build: { outDir: join(outDir, 'demo/lobby'), emptyOutDir: true },
});
for (const path of [...COPIED, ...NOTICES]) cpSync(join(root, path), join(outDir, path), { recursive: true });
console.log(`The site is in ${outDir}.`);
