import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig, type EnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import { elements, entries, games, locales, packageJson } from './scripts/entries.js';
import { writeLocales } from './scripts/locales.js';
import { privateLit } from './scripts/vite/lit.js';
import { minifyWithoutTemplates } from './scripts/vite/minify.js';
import { patchedPlanck } from './scripts/vite/planck.js';
import { playground } from './scripts/vite/playground.js';
import { compiledSvg } from './scripts/vite/svg.js';

type Entry = { name: string; source: string };

/** The oldest browsers, from `browserslist` in package.json. */
const TARGET = browserslistToEsbuild(packageJson.browserslist);

const WORKS = new Map([
  [/node_modules\/planck\//, 'Planck.js, MIT licence, copyright (c) Erin Catto, Ali Shakiba'],
  [/node_modules\/@?lit/, 'Lit, BSD-3-Clause licence, copyright (c) 2017 Google LLC'],
]);

/** The licence comment for a built file, if it holds the work of others. */
function noticeFor({ moduleIds }: Rolldown.RenderedChunk) {
  const works = [...WORKS].filter(([path]) => moduleIds.some((id) => path.test(id))).map(([, text]) => text);
  return works.length > 0 ? `/*! sling-shooter, MIT licence. Includes ${works.join('; ')}. */` : '';
}

/** Every game's lazy module has the same file name, so its chunk takes the game's tag too, or its mode's name. */
function chunkFileNames({ facadeModuleId }: Rolldown.PreRenderedChunk) {
  const tag = facadeModuleId?.match(/[\\/]([\w-]+)[\\/]play\.ts$/)?.[1];
  return tag ? `chunks/play-${tag}-[hash].js` : 'chunks/[name]-[hash].js';
}

/**
 * Code that two chunks share loads with the title screen. In a lazy chunk of its own it could fail to download
 * where no retry can reach it: see src/element/download.ts.
 */
const SHARED = { name: 'shared', test: /src[\\/](?!games[\\/])/, minShareCount: 2 };

// The bundler escapes nothing in a tagged template, so an entity is how one stays ASCII.
const minifier = minifyHtmlLiterals({
  failOnError: true,
  options: { minifyOptions: { decodeEntities: false } },
});

/** Lit's minifier is typed for Rollup. Without the filter it would parse every file. */
const compactTemplates = {
  name: minifier.name,
  apply: 'build',
  transform: { filter: { id: /\.ts$/, code: 'html`' }, handler: minifier.transform },
} as unknown as Plugin;

/** ES modules for a bundler or Node. Lit stays a dependency; Planck is bundled as a private copy. */
const modules = (inputs: Entry[], { emptyOutDir = false } = {}): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    emptyOutDir,
    lib: { entry: Object.fromEntries(inputs.map(({ name, source }) => [name, source])), formats: ['es'] },
    rolldownOptions: {
      external: [/^lit($|\/)/, /^\.\.\/entries\//],
      output: {
        codeSplitting: { groups: [SHARED] },
        // The lobby imports a game's entry by its built file.
        paths: (id) => id.replace(/^.*entries\/games\/([\w-]+)\.ts$/, './$1.js'),
        chunkFileNames,
        comments: { jsdoc: false },
        postBanner: noticeFor,
      },
    },
  },
});

/** One classic script with everything in it. The guard lets it be imported where there is no DOM. */
const standalone = ({ name, source }: Entry): EnvironmentOptions => ({
  consumer: 'client',
  define: { 'import.meta.env.STANDALONE': 'true' },
  build: {
    outDir: 'dist/standalone',
    emptyOutDir: false,
    lib: { entry: source, formats: ['iife'], name: 'unused', fileName: () => `${name}.js` },
    rolldownOptions: {
      plugins: [privateLit(), minifyWithoutTemplates(TARGET)],
      // Without exports, the script needs no global to hold them.
      preserveEntrySignatures: false,
      output: {
        codeSplitting: false,
        comments: false,
        // Or Rolldown would print the minified code again in its own way.
        minify: false,
        postBanner: (chunk) => `${noticeFor(chunk)}\nif(typeof HTMLElement<"u"){`,
        postFooter: '}',
      },
    },
  },
});

/** Built in this order. Vite allows no hyphen in their names. */
const BUILDS = {
  games: modules(games, { emptyOutDir: true }),
  // Apart, or all that its main scene shares with the games would load with their title screens.
  lobby: modules(entries.filter(({ name }) => name === 'arcade-lobby')),
  contest: modules(entries.filter(({ name }) => name === 'game-contest')),
  kit: modules(entries.filter(({ name }) => name === 'kit')),
  kit_rules: modules(entries.filter(({ name }) => name === 'kit/rules')),
  headless: modules(entries.filter(({ name }) => name === 'headless')),
  ...Object.fromEntries(
    elements.map((entry) => [`standalone_${entry.name.replaceAll('-', '_')}`, standalone(entry)]),
  ),
};

export default defineConfig(({ command }) => ({
  plugins: [compiledSvg(), patchedPlanck(), compactTemplates, playground()],
  define: { 'import.meta.env.STANDALONE': 'false' },
  // The demo pages import the package by name. Served from here, that means its source.
  resolve: {
    alias: [...entries, ...locales].map(({ importPath, source }) => ({
      find: new RegExp(`^${importPath}$`),
      replacement: source,
    })),
  },
  // Left to itself, Vite would also scan the test apps, whose frameworks are not installed here.
  optimizeDeps: { entries: ['index.html', 'demo/{playground,lobby}/index.html'] },
  server: { host: '127.0.0.1' },
  build: {
    target: TARGET,
    minify: false,
    cssMinify: true,
    sourcemap: true,
    reportCompressedSize: false,
    // A page that names no encoding reads its scripts as Windows-1252.
    rolldownOptions: { output: { charset: 'ascii' } },
  },
  environments: command === 'build' ? BUILDS : {},
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(BUILDS)) await builder.build(builder.environments[name]);
      await writeLocales();
    },
  },
}));
