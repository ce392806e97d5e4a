const TEMPLATE_START = /\bhtml`/;

/** Removes the indentation from Lit templates. Templates here never rely on a line break as a space. */
export const compactTemplates = () => ({
  name: 'compact-templates',
  apply: 'build',
  transform(code, id) {
    if (!id.endsWith('.ts') || !TEMPLATE_START.test(code)) return null;
    const edits = [];
    const visit = (node) => {
      if (node?.type === 'TaggedTemplateExpression' && node.tag.name === 'html')
        edits.push(...node.quasi.quasis);
      if (typeof node === 'object' && node) Object.values(node).forEach(visit);
    };
    visit(this.parse(code, { lang: 'ts' }));
    for (const { start, end } of edits.sort((a, b) => b.start - a.start)) {
      const compact = code
        .slice(start, end)
        .replace(/>\s*\n\s*/g, '>')
        .replace(/\s*\n\s*(?=[<>])/g, '')
        .replace(/\s*\n\s*/g, ' ');
      code = code.slice(0, start) + compact + code.slice(end);
    }
    return { code, map: null };
  },
});

const PRIVATE_LIT_EDITS = [
  // The host's own Lit may already hold the Trusted Types policy of that name.
  // Ours is made on first use, since a name can be taken only once, and a second copy of a file renders nothing.
  [
    /(\w+)\.createPolicy\("lit-html",(\{[^}]+\})\)/,
    '{createHTML(html){return(this.policy??=$1.createPolicy("sling-shooter",$2)).createHTML(html)}}',
  ],
  [/\(\w+\.(litHtml|litElement|reactiveElement)Versions\?\?=\[\]\)\.push\("[^"]+"\)/, 'void 0'],
  [/\w+\.litPropertyMetadata\?\?=new WeakMap/, 'void 0'],
  [/\blitPropertyMetadata\.get\(\w+\)/, 'void 0'],
];

/** Keeps a standalone file's copy of Lit from leaving anything on the page. */
export function privateLit() {
  const applied = new Set();
  return {
    name: 'private-lit',
    applyToEnvironment: ({ name }) => name.startsWith('standalone'),
    transform(code, id) {
      if (!/node_modules\/@?lit/.test(id)) return null;
      for (const [pattern, replacement] of PRIVATE_LIT_EDITS) {
        if (pattern.test(code)) applied.add(pattern);
        code = code.replace(pattern, replacement);
      }
      return { code, map: null };
    },
    buildEnd(error) {
      const missed = PRIVATE_LIT_EDITS.find(([pattern]) => !applied.has(pattern));
      if (missed && !error) this.error(`Lit no longer contains ${missed[0]}.`);
    },
  };
}
