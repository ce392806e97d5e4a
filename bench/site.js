import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { build } from 'vite';
import { LOOPBACK } from '../scripts/browsers/network.js';
import { games } from '../scripts/entries.js';
import { root } from '../scripts/run.js';

/** Their files in `peers/`, by name. */
export const PEERS = {
  Phaser: 'phaser',
  KAPLAY: 'kaplay',
  Excalibur: 'excalibur',
  LittleJS: 'littlejs',
  'bare canvas': 'canvas',
};

/** One minified classic script, as a production build would make it. */
export const bundle = (path) =>
  buildSync({
    entryPoints: [join(root, 'bench', path)],
    bundle: true,
    minify: true,
    conditions: ['production'],
    write: false,
    logLevel: 'error',
  }).outputFiles[0].text;

/** The script that is the sling game's npm entry, in a host's bundle. */
export const NPM_ENTRY = 'npm/sling-shooter';

/** The chunks of that bundle, each with its name. */
async function bundleAsHost() {
  // Under any other value Vite would bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  const input = join(root, 'dist/sling-shooter.js');
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input, output: { entryFileNames: `${NPM_ENTRY}.js` } } },
  });
  return output.map(({ fileName, code }) => [fileName.replace(/\.js$/, ''), code]);
}

const pageFor = (script, body) =>
  `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<link rel="icon" href="data:,"><body style="margin:0">${body}` +
  `<script ${script === NPM_ENTRY ? 'type="module"' : ''} src="/${script}.js"></script>`;

/** Serves each peer's scene, each game's standalone file and the npm entry, compressed, on the loopback address. */
export async function openSite() {
  const sources = [
    ...Object.values(PEERS).map((name) => [name, bundle(`peers/${name}.js`)]),
    ...games.map(({ name }) => [name, readFileSync(join(root, `dist/standalone/${name}.js`))]),
    ...(await bundleAsHost()),
  ];
  const files = new Map(sources.map(([name, code]) => [`/${name}.js`, gzipSync(code, { level: 9 })]));
  const server = createServer(({ url }, response) => {
    const [path] = url.split('?');
    if (!files.has(path)) return response.writeHead(404).end();
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(files.get(path));
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  return {
    bytesOf: (script) => files.get(`/${script}.js`).length,

    /** The URL of a new page, which has that body and then loads that script. */
    publish(script, body = '') {
      const path = `/${files.size}.html`;
      files.set(path, gzipSync(pageFor(script, body)));
      return `http://${LOOPBACK}:${server.address().port}${path}`;
    },

    close: () => server.close().closeAllConnections(),
  };
}
