// What the playground needs of Vite, under `npm start` and in the site.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { elements } from '../entries.js';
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

/** @returns {import('vite').Plugin} */
export const playground = () => ({
  name: 'playground',

  // A bundler follows only an import that is spelt out, so this spells out one for each element.
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load(id) {
    if (id !== `\0${ID}`) return undefined;
    const loaders = elements.map(({ name, importPath }) => `'${name}': () => import('${importPath}')`);
    return `export default { ${loaders.join(', ')} };`;
  },

  // The preview runs the source, so the download must too: dist/ may be missing, or older.
  configureServer({ middlewares, config }) {
    for (const { name } of elements) {
      middlewares.use(`/dist/standalone/${name}.js`, async (request, response, next) => {
        // The mount also matches the script's source map.
        if (request.url?.startsWith('/.')) return next();
        try {
          const script = await buildStandalone(name);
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
