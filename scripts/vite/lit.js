import { trimLit } from './lit/trim.js';
import { findUnsupported } from './lit/unsupported.js';
import { isSource } from './syntax.js';

const PREFIX = '\0node_modules/';
const TEMPLATES = "export { html, nothing, render } from 'lit-html';";
const ENTRY = `export { LitElement } from 'lit-element'; ${TEMPLATES}`;

let modules;

/** A private copy of Lit that leaves nothing on the page, and has only the parts that the elements use. */
export function trimmedLit() {
  modules ??= trimLit().set('lit', ENTRY).set('lit/html.js', TEMPLATES);
  const refuse = (context, id, feature) =>
    context.error(
      `${id} uses ${feature}, which the Lit in standalone files lacks. See scripts/vite/lit/cuts.js.`,
    );
  return {
    name: 'trimmed-lit',
    enforce: 'pre',
    resolveId(id, importer) {
      if (modules.has(id)) return PREFIX + id;
      return /^@?lit\b/.test(id) ? refuse(this, importer, id) : null;
    },
    load: (id) => (id.startsWith(PREFIX) ? modules.get(id.slice(PREFIX.length)) : null),
    transform(code, id) {
      const feature = isSource(id) && findUnsupported(this.parse(code, { lang: 'ts' }));
      if (feature) refuse(this, id, feature);
    },
  };
}
