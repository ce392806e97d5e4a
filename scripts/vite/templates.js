import MagicString from 'magic-string';
import { Visitor } from 'vite';

/** @param {string} markup */
const compact = (markup) =>
  markup
    .replace(/>\s*\n\s*/g, '>')
    .replace(/\s*\n\s*(?=[<>])/g, '')
    .replace(/\s*\n\s*/g, ' ');

/**
 * The bundler leaves a tagged template's text as it is, since a tag may read it raw. Lit never does.
 * @param {string} markup
 */
const toAscii = (markup) =>
  markup.replace(/\P{ASCII}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/**
 * Removes the indentation from Lit templates. Templates here never rely on a line break as a space.
 * @returns {import('vite').Plugin}
 */
export const compactTemplates = () => ({
  name: 'compact-templates',
  apply: 'build',
  transform: {
    filter: { id: /\.ts$/, code: 'html`' },
    handler(code) {
      const edited = new MagicString(code);
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          if (tag.type !== 'Identifier' || tag.name !== 'html') return;
          for (const { start, end } of quasi.quasis) {
            if (end > start) edited.update(start, end, toAscii(compact(code.slice(start, end))));
          }
        },
      }).visit(this.parse(code));
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
});
