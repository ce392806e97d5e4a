import { defineConfig, type EnvironmentOptions } from 'vite';
import { drawings } from './scripts/vite/drawings.js';
import { compactTemplates, privateLit } from './scripts/vite/lit.js';
import { planckFromSource } from './scripts/vite/planck.js';

const GAMES = ['sling-shooter'];

const entry = (name: string) => `src/entries/${name}.ts`;
const notice = (...works: string[]) => `/*! sling-shooter, MIT licence. Includes ${works.join('; ')}. */`;
const PLANCK = 'Planck.js, MIT licence, copyright (c) Erin Catto, Ali Shakiba';
const LIT = 'Lit, BSD-3-Clause licence, copyright (c) 2017 Google LLC';

/** ES modules for a bundler or Node. Lit stays a dependency; Planck is bundled as a private copy. */
const modules = (names: string[], emptyOutDir: boolean): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    emptyOutDir,
    minify: false,
    cssMinify: true,
    lib: { entry: Object.fromEntries(names.map((name) => [name, entry(name)])), formats: ['es'] },
    rolldownOptions: {
      external: /^lit($|\/)/,
      output: {
        chunkFileNames: 'chunks/[name]-[hash].js',
        comments: { jsdoc: false },
        postBanner: ({ moduleIds }) =>
          moduleIds.some((id) => id.includes('/planck/')) ? notice(PLANCK) : '',
      },
    },
  },
});

/** One classic script with everything in it. The guard lets it be imported where there is no DOM. */
const standalone = (name: string): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    outDir: 'dist/standalone',
    emptyOutDir: false,
    lib: { entry: entry(name), formats: ['iife'], name: 'unused', fileName: () => `${name}.js` },
    rolldownOptions: {
      // Without exports, the script needs no global to hold them.
      preserveEntrySignatures: false,
      output: {
        comments: false,
        postBanner: `${notice(PLANCK, LIT)}\nif(typeof HTMLElement<"u"){`,
        postFooter: '}',
      },
    },
  },
});

const builds = {
  elements: modules(GAMES, true),
  // Built apart, so that a game's lazy half is one file and a failed download of it can be retried.
  headless: modules(['headless'], false),
  ...Object.fromEntries(GAMES.map((name) => [`standalone_${name.replaceAll('-', '_')}`, standalone(name)])),
};

export default defineConfig(({ command }) => ({
  plugins: [drawings(), planckFromSource(), compactTemplates(), privateLit()],
  server: { host: '127.0.0.1' },
  build: {
    target: 'es2022',
    cssTarget: ['chrome111', 'firefox115', 'safari16.4'],
    reportCompressedSize: false,
  },
  environments: command === 'build' ? builds : {},
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(builds)) await builder.build(builder.environments[name]);
    },
  },
}));
