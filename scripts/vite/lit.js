import MagicString from 'magic-string';

// The page's own Lit may already hold the Trusted Types policy named `lit-html`. Ours is made on first use,
// since a name can be taken only once, and a second copy of a file renders nothing.
const OWN_POLICY = `{
  createHTML(html) {
    this.policy ??= trustedTypes.createPolicy('sling-shooter', { createHTML: (text) => text });
    return this.policy.createHTML(html);
  },
}`;

/** @type {[RegExp, string][]} What Lit's published files say, and what a standalone file says instead. */
const EDITS = [
  [/\w+\.createPolicy\("lit-html",\{createHTML:\w+=>\w+\}\)/g, OWN_POLICY],
  // The lists of versions on `window`.
  [/\(\w+\.\w+Versions\?\?=\[\]\)/g, '[]'],
  // The globals that serve standard decorators, which the elements do not use.
  [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/g, 'undefined'],
  [/litPropertyMetadata\.get\(\w+\)/g, 'undefined'],
  // The hooks by which a page's polyfills patch every Lit that loads.
  [/\w+\.\w+(Polyfill|Hydrate)Support\b/g, 'undefined'],
];

/**
 * Makes the Lit in a standalone file a private one, which leaves nothing on the page.
 * @returns {import('vite').Plugin}
 */
export function privateLit() {
  const unused = new Set(EDITS.map(([pattern]) => pattern));
  return {
    name: 'private-lit',
    transform: {
      filter: { id: /node_modules\/@?lit/ },
      handler(code) {
        const edited = new MagicString(code);
        for (const [pattern, text] of EDITS) {
          if (code.search(pattern) >= 0) unused.delete(pattern);
          edited.replace(pattern, text);
        }
        return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
      },
    },
    buildEnd(error) {
      if (!error && unused.size > 0)
        this.error(`Lit has changed: it no longer says ${[...unused].join(' or ')}.`);
    },
  };
}
