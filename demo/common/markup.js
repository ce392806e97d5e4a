const LONGEST_LINE = 60;

const indent = (text) => text.replace(/^/gm, '  ');

function writeAttribute([name, value]) {
  if (value === '') return name;
  const text = value.replaceAll('&', '&amp;');
  // JSON reads better between single quotes.
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

/** The HTML of an element. Its children are HTML too. */
export function writeElement(tag, attributes, children = []) {
  const written = Object.entries(attributes).map(writeAttribute);
  const oneLine = `<${[tag, ...written].join(' ')}>`;
  const opening = oneLine.length > LONGEST_LINE ? `<${tag}\n  ${written.join('\n  ')}\n>` : oneLine;
  return [opening, ...children.map(indent), `</${tag}>`].join(children.length > 0 ? '\n' : '');
}

function writeStyle(selectors, properties) {
  // In a style element, `<` could end it.
  const lines = Object.entries(properties).map(
    ([name, value]) => `${name}: ${value.replaceAll('<', '\\3c ')};`,
  );
  if (lines.length === 0) return [];
  return [`<style>\n${indent(`${selectors.join(', ')} {\n${indent(lines.join('\n'))}\n}`)}\n</style>`];
}

/** All that a page needs: the standalone file of the first tag, the elements, and their theme. */
export const writeEmbed = (tags, elements, properties) =>
  [`<script src="${tags[0]}.js"></script>`, ...elements, ...writeStyle(tags, properties)].join('\n');
