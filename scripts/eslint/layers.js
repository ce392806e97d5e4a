import { posix, relative, sep } from 'node:path';
import { root } from '../run.js';

const isPlanck = (target) => /^planck(\/|$)/.test(target);
const isLit = (target) => /^(lit|lit-html|lit-element|@lit|@lit-labs)(\/|$)/.test(target);
const isSim = (path) => /^src\/games\/[^/]+\/sim\//.test(path);
const isRules = (path) => path.startsWith('src/core/') || isSim(path);
const isShared = (path) =>
  /^src\/(core|kit|graphics|input|audio|text|storage|element|player|ui)\//.test(path);
const isBrowserSide = (path) =>
  /^src\/(graphics|input|audio|text|storage|element|player|ui|games\/[^/]+\/view)(\/|\.|$)/.test(path);
const gameOf = (path) => /^src\/games\/([^/]+)/.exec(path)?.[1];

function brokenLine(file, target) {
  if (isPlanck(target) && !isSim(file)) return 'planck';
  if (isRules(file) && (isLit(target) || isBrowserSide(target))) return 'headless';
  if (gameOf(target) && isShared(file)) return 'shared';
  if (gameOf(target) && gameOf(file) && gameOf(target) !== gameOf(file)) return 'otherGame';
  return undefined;
}

/**
 * Which part of src/ may import which. `no-restricted-imports` will not do: it misses `import()`, and it matches
 * the text of a relative path, not where the path leads.
 */
export const layers = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      planck: "Only a game's sim/ may import Planck.",
      headless: 'core/ and sim/ also run on servers, so they may not import Lit, or any browser code.',
      shared: 'Shared code may not import a game.',
      otherGame: 'A game may not import another. Move what they share to a shared folder.',
    },
  },

  create(context) {
    const file = relative(root, context.filename).replaceAll(sep, '/');

    function check({ source }) {
      const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
      if (typeof specifier !== 'string') return;
      const target = specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : specifier;
      const messageId = brokenLine(file, target);
      if (messageId) context.report({ node: source, messageId });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
