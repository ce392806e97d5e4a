import { transform } from 'esbuild';

/**
 * Minifies a standalone file into one with no template literals. The optimisers of WordPress and its like know only
 * quotes, and strip spaces and `//` from between backticks. Vite's own minifier turns every string into a template.
 * @param {string[]} target
 * @returns {import('vite').Plugin}
 */
export const minifyWithoutTemplates = (target) => ({
  name: 'minify-without-templates',
  renderChunk: (code) =>
    transform(code, {
      target,
      minify: true,
      sourcemap: true,
      charset: 'ascii',
      supported: { 'template-literal': false },
      // Vite's `minify: 'esbuild'` would leave the helpers for tagged templates outside, as globals.
      format: 'iife',
    }),
});
