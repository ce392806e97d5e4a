import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/run.js';

const FENCE = /^```(\w*)\n([^]*?)^```$/gm;

const guides = readdirSync(join(root, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));

/** The README and every page in docs/. `prose` is the text without its code blocks. */
export const pages = ['README.md', ...guides.map((name) => `docs/${name.replaceAll('\\', '/')}`)].map(
  (path) => {
    const text = readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
    return { path, text, prose: text.replace(FENCE, '') };
  },
);

/** Every code block that names its language. */
export const snippets = pages.flatMap(({ path, text }) =>
  [...text.matchAll(FENCE)]
    .filter(([, language]) => language)
    .map(({ 1: language, 2: code, index }) => ({
      place: `${path}:${text.slice(0, index).split('\n').length}`,
      language,
      code,
    })),
);

/** The code that only makes sense inside an app. It must be a file of one in test/package/apps, or of demo/own-game. */
export const belongsToApp = ({ language, code }) =>
  ['ts', 'tsx', 'vue', 'svelte'].includes(language) ||
  /@vitejs\/|sling-shooter\/kit|<fruit-catch|files\/game\b/.test(code);
