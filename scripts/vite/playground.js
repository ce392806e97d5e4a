// What the playground needs of Vite, under `npm start` and in the site.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { exhibits, locales } from '../entries.js';
import { buildLocale } from '../locales.js';
import { root } from '../run.js';

const ID = 'virtual:elements';

/**
 * In a process of its own, since a server's would pick Lit's development build.
 * @param {string} tag
 */
async function buildStandalone(tag) {
  const options = { cwd: root, env: { ...process.env, NODE_ENV: 'production' }, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(process.execPath, ['scripts/standalone.js', tag], options);
  return stdout;
}

/** @param {{ name: string, importPath: string }[]} entries */
const loadersOf = (entries) =>
  `{ ${entries.map(({ name, importPath }) => `'${name}': () => import('${importPath}')`).join(', ')} }`;

/** Each standalone script's path, with what builds it. */
const STANDALONE = [
  ...exhibits.map(({ name }) => ({ path: `dist/standalone/${name}.js`, build: () => buildStandalone(name) })),
  ...locales.map(({ standalone, source }) => ({ path: standalone, build: () => buildLocale(source) })),
];

/** @returns {import('vite').Plugin} */
export const playground = () => ({
  name: 'playground',

  // A bundler follows only an import that is spelt out, so this spells out one for each element and language.
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load(id) {
    if (id !== `\0${ID}`) return undefined;
    return `export default ${loadersOf(exhibits)}; export const locales = ${loadersOf(locales)};`;
  },

  // The preview runs the source, so the download must too: dist/ may be missing, or older.
  configureServer({ middlewares, config }) {
    for (const { path, build } of STANDALONE) {
      middlewares.use(`/${path}`, async (request, response, next) => {
        // The mount also matches the script's source map.
        if (request.url?.startsWith('/.')) return next();
        try {
          const script = await build();
          response
            .writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' })
            .end(script);
        } catch (error) {
          config.logger.error(String(error));
          response.writeHead(500).end();
        }
      });
    }
  },
});
