import { readFileSync, realpathSync } from 'node:fs';
import { build, normalizePath } from 'vite';

// Vite names modules by their real path, which differs when node_modules is a link.
const PLANCK = normalizePath(realpathSync(new URL('../../../node_modules/planck', import.meta.url)));
const VERSION = '1.4.2';
const ENTRY = '\0entry';

const EXPORTS = ['Settings', 'dynamics/World', 'collision/shape/CircleShape', 'collision/shape/PolygonShape'];

// These register themselves when imported. Without them the build succeeds and nothing collides.
const COLLIDERS = ['CollideCircle', 'CollideCirclePolygon', 'CollidePolygon'];

const pathOf = (file) => `${PLANCK}/src/${file}.ts`;

const ENTRY_CODE = [
  ...EXPORTS.map((file) => `export { ${file.split('/').at(-1)} } from ${JSON.stringify(pathOf(file))};`),
  ...COLLIDERS.map((name) => `import ${JSON.stringify(pathOf(`collision/shape/${name}`))};`),
].join('\n');

/** Planck reads these two switches from globals, which a page could define. */
const switchOff = (code) =>
  code
    .replace(/const _(ASSERT|CONSTRUCTOR_FACTORY) = .*/g, '')
    .replace(/\b_(ASSERT|CONSTRUCTOR_FACTORY)\b/g, 'false');

function editedSources(edits) {
  const pending = new Set(edits);
  return {
    name: 'planck-sources',
    enforce: 'pre',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? { code: ENTRY_CODE, moduleSideEffects: true } : null),
    transform(code, id) {
      for (const edit of edits.filter(({ file }) => pathOf(file) === id)) {
        const edited = code.replace(edit.pattern, edit.text);
        if (edited !== code) pending.delete(edit);
        code = edited;
      }
      return { code: switchOff(code), map: null, moduleSideEffects: id.includes('/Collide') || undefined };
    },
    buildEnd(error) {
      const [missed] = pending;
      if (missed && !error) this.error(`Cannot cut ${missed.cut}: ${missed.file} has no ${missed.pattern}.`);
    },
  };
}

/** Puts each enum member's number in its place, which leaves the enum itself unused. */
function inlineEnums(code) {
  for (const [, type, name, value] of code.matchAll(/(\w+)\["(e_\w+)"\] = (-?\d+)/g)) {
    code = code.replace(new RegExp(`\\b${type}\\.${name}\\b`, 'g'), value);
  }
  return code;
}

/** Planck's world, circles and polygons as one module, built from its sources with these edits. */
export async function bundle(edits) {
  const { version } = JSON.parse(readFileSync(`${PLANCK}/package.json`, 'utf8'));
  if (version !== VERSION) {
    throw new Error(`The build trims Planck ${VERSION}, not ${version}. Another version can change replays.`);
  }
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    plugins: [editedSources(edits)],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      rolldownOptions: { input: ENTRY, preserveEntrySignatures: 'strict', output: { comments: false } },
    },
  });
  const [{ code }] = output;
  if (code.split('Contact.addType(').length !== COLLIDERS.length + 1) {
    throw new Error(`Planck was built without one of ${COLLIDERS.join(', ')}.`);
  }
  return inlineEnums(code);
}
