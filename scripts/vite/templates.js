import { isSource, markupOf, nodesOf, rewrite } from './syntax.js';

const compact = (markup) =>
  markup
    .replace(/>\s*\n\s*/g, '>')
    .replace(/\s*\n\s*(?=[<>])/g, '')
    .replace(/\s*\n\s*/g, ' ');

/** Removes the indentation from Lit templates. Templates here never rely on a line break as a space. */
export const compactTemplates = () => ({
  name: 'compact-templates',
  apply: 'build',
  transform(code, id) {
    if (!isSource(id) || !code.includes('html`')) return null;
    const plan = (program) =>
      nodesOf(program)
        .flatMap(markupOf)
        .map((piece) => [piece, compact(code.slice(piece.start, piece.end))]);
    return { code: rewrite(code, plan), map: null };
  },
});
