// Planck's own bundle does not tree-shake, so the games are built from its sources, changed as patches/ says.
import { readFileSync, realpathSync } from 'node:fs';
import { applyPatch, parsePatch } from 'diff';
import MagicString from 'magic-string';
import { normalizePath, Visitor } from 'vite';
import { UNUSED_METHODS } from '../../patches/planck-unused.js';

const VERSION = '1.4.2';
// Vite names modules by their real path, which differs when node_modules is a link.
const PLANCK = normalizePath(realpathSync(new URL('../../node_modules/planck', import.meta.url)));
const SOURCES = /\/node_modules\/planck\/src\//;
const PATCH = readFileSync(new URL('../../patches/planck.patch', import.meta.url), 'utf8');

/**
 * @param {string} className
 * @param {import('vite').ESTree.ClassElement} member
 */
function isUnused(className, member) {
  // Planck's own build treats a field without a value as a type.
  if (member.type === 'PropertyDefinition') return !member.value;
  if (member.type !== 'MethodDefinition' || member.key.type !== 'Identifier') return false;
  const names = UNUSED_METHODS[member.static ? `static ${className}` : className] ?? '';
  return names.split(/\s+/).includes(member.key.name);
}

/** @returns {import('vite').Plugin} */
export function patchedPlanck(patch = PATCH) {
  const changes = parsePatch(patch);
  return {
    name: 'patched-planck',
    enforce: 'pre',
    config: () => ({
      resolve: { alias: { planck: `${PLANCK}/src/index.ts` } },
      optimizeDeps: { exclude: ['planck'] },
    }),
    buildStart() {
      const { version } = JSON.parse(readFileSync(`${PLANCK}/package.json`, 'utf8'));
      if (version !== VERSION) this.error(`Planck must be ${VERSION}: ${version} could change replays.`);
    },
    load: {
      filter: { id: SOURCES },
      handler(id) {
        const file = id.replace(/\?.*/, '');
        let code = readFileSync(file, 'utf8');
        for (const change of changes.filter(({ oldFileName }) => oldFileName === file.replace(PLANCK, 'a'))) {
          code = applyPatch(code, change) || this.error(`The patch does not fit ${file}.`);
        }
        // Planck declares that it has no side effects, which is untrue of its colliders.
        return { code, moduleSideEffects: /\/(index|Collide\w+)\.ts$/.test(file) };
      },
    },
    transform: {
      filter: { id: SOURCES },
      handler(code) {
        // Planck reads these two switches from globals, which a page could define.
        const edited = new MagicString(code).replace(/typeof (ASSERT|CONSTRUCTOR_FACTORY) ===.*/g, 'false;');
        new Visitor({
          ClassDeclaration({ id, body }) {
            const unused = body.body.filter((member) => isUnused(id?.name ?? '', member));
            for (const { start, end } of unused) edited.remove(start, end);
          },
        }).visit(this.parse(code, { lang: 'ts' }));
        return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}
