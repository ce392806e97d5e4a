import { realpathSync } from 'node:fs';
import { normalizePath } from 'vite';

// Vite names modules by their real path, which differs when node_modules is a link.
const SOURCES = normalizePath(realpathSync(new URL('../../node_modules/planck/src', import.meta.url)));
const ENTRY = '\0planck';

const EXPORTS = ['Settings', 'dynamics/World', 'collision/shape/CircleShape', 'collision/shape/PolygonShape'];

// These register themselves when imported. Without them the build succeeds and nothing collides.
const COLLIDERS = ['CollideCircle', 'CollideCirclePolygon', 'CollidePolygon'];

/** Builds the parts of Planck that are used from its sources, since its own bundle does not tree-shake. */
export const planckFromSource = () => ({
  name: 'planck-from-source',
  apply: 'build',
  enforce: 'pre',
  resolveId: (id) => (id === 'planck' ? ENTRY : null),
  load(id) {
    if (id !== ENTRY) return null;
    const code = [
      ...EXPORTS.map((path) => `export * from ${JSON.stringify(`${SOURCES}/${path}.ts`)};`),
      ...COLLIDERS.map((name) => `import ${JSON.stringify(`${SOURCES}/collision/shape/${name}.ts`)};`),
    ];
    return { code: code.join('\n'), moduleSideEffects: true };
  },
  transform(code, id) {
    if (!id.startsWith(SOURCES)) return null;
    // Planck reads these two switches from globals, which a page could define.
    const fixed = code.replace(/typeof (ASSERT|CONSTRUCTOR_FACTORY) === "undefined" \? false : \1/g, 'false');
    return { code: fixed, map: null, moduleSideEffects: id.includes('/Collide') || undefined };
  },
});
