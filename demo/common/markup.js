const LONGEST_LINE = 60;

/** @param {string} text */
const indent = (text) => text.replace(/^/gm, '  ');

/**
 * Text as HTML. Line breaks are spelt out too, so that indenting cannot change it.
 * @param {string} text
 */
export const escapeText = (text) =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/[\n\r\u2028\u2029]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {[string, string]} attribute */
function writeAttribute([name, value]) {
  if (value === '') return name;
  const text = escapeText(value);
  // JSON reads better between single quotes.
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

/**
 * The HTML of an element. Its children are HTML too.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {string[]} children
 */
export function writeElement(tag, attributes, children = []) {
  const written = Object.entries(attributes).map(writeAttribute);
  const oneLine = `<${[tag, ...written].join(' ')}>`;
  const opening = oneLine.length > LONGEST_LINE ? `<${tag}\n  ${written.join('\n  ')}\n>` : oneLine;
  return [opening, ...children.map(indent), `</${tag}>`].join(children.length > 0 ? '\n' : '');
}

/**
 * A style element, unless there are no properties.
 * @param {string[]} selectors
 * @param {Record<string, string>} properties
 */
export function writeStyle(selectors, properties) {
  // In a style element, `<` could end it.
  const lines = Object.entries(properties).map(
    ([name, value]) => `${name}: ${value.replaceAll('<', '\\3c ')};`,
  );
  if (lines.length === 0) return [];
  return [`<style>\n${indent(`${selectors.join(', ')} {\n${indent(lines.join('\n'))}\n}`)}\n</style>`];
}

/** @param {string} path */
export const writeScript = (path) => `<script src="${path}"></script>`;

/**
 * All that a page needs: the standalone file of the first tag, the elements, and their theme.
 * @param {string[]} tags
 * @param {string[]} elements
 * @param {Record<string, string>} properties
 * @param {string[]} [scripts]
 */
export const writeEmbed = (tags, elements, properties, scripts = [`${tags[0]}.js`]) =>
  [...scripts.map(writeScript), ...elements, ...writeStyle(tags, properties)].join('\n');
