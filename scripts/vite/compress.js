import { minify } from 'terser';

/** Runs Terser over what Vite has minified. Each finds savings that the other misses. */
export const compressAgain = () => ({
  name: 'compress-again',
  async generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle).filter(({ type }) => type === 'chunk')) {
      // Vite's names compress better.
      chunk.code = (await minify(chunk.code, { ecma: 2022, mangle: false, compress: { passes: 2 } })).code;
    }
  },
});
