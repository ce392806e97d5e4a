import { defineConfig, type BuildEnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import { elements, entries, games, packageJson } from './scripts/entries.js';
import { drawings } from './scripts/vite/drawings.js';
import { separateEngines } from './scripts/vite/engines.js';
import { privateLit } from './scripts/vite/lit.js';
import { markup } from './scripts/vite/markup.js';
import { noticeFor } from './scripts/vite/notice.js';
import { planckFromSource } from './scripts/vite/planck.js';
import { compactTemplates } from './scripts/vite/templates.js';

type Entry = { name: string; source: string };

/** ES modules for a bundler or Node. Lit stays a dependency; Planck is bundled as a private copy. */
const modules = (inputs: Entry[], output: Rolldown.OutputOptions = {}): BuildEnvironmentOptions => ({
  minify: false,
  cssMinify: true,
  lib: { entry: Object.fromEntries(inputs.map(({ name, source }) => [name, source])), formats: ['es'] },
  rolldownOptions: {
    external: /^lit($|\/)/,
    output: {
      chunkFileNames: 'chunks/[name]-[hash].js',
      comments: { jsdoc: false },
      postBanner: noticeFor,
      ...output,
    },
  },
});

/** One classic script with everything in it. The guard lets it be imported where there is no DOM. */
const standalone = ({ name, source }: Entry): BuildEnvironmentOptions => ({
  outDir: 'dist/standalone',
  lib: { entry: source, formats: ['iife'], name: 'unused', fileName: () => `${name}.js` },
  rolldownOptions: {
    // Without exports, the script needs no global to hold them.
    preserveEntrySignatures: false,
    output: {
      codeSplitting: false,
      comments: false,
      postBanner: (chunk) => `${noticeFor(chunk)}\nif(typeof HTMLElement<"u"){`,
      postFooter: '}',
    },
  },
});

const engines = separateEngines();

/** In order: the elements name their engines' files. */
const STEPS: { name: string; build: BuildEnvironmentOptions; plugins: () => Plugin[] }[] = [
  ...games.map(({ name, engine }) => ({
    name: `engine-${name}`,
    build: modules([{ name, source: engine }], { entryFileNames: 'chunks/engine-[name]-[hash].js' }),
    plugins: () => [engines.record(name)],
  })),
  { name: 'games', build: modules(games), plugins: () => [engines.link] },
  // Apart, or what it shares with the games would be split from their code, and cost each of them a request.
  {
    name: 'lobby',
    build: modules(entries.filter(({ name }) => name === 'arcade-lobby')),
    plugins: () => [engines.link],
  },
  { name: 'headless', build: modules(entries.filter(({ name }) => name === 'headless')), plugins: () => [] },
  ...elements.map((entry) => ({
    name: `standalone-${entry.name}`,
    build: standalone(entry),
    plugins: () => [privateLit()],
  })),
];

const steps = new Map(STEPS.map((step) => [step.name.replaceAll('-', '_'), step]));

const environments = Object.fromEntries(
  [...steps].map(([name, { build }], index) => [
    name,
    {
      consumer: 'client' as const,
      define: { 'import.meta.env.STANDALONE': String(name.startsWith('standalone')) },
      build: { ...build, emptyOutDir: index === 0 },
    },
  ]),
);

export default defineConfig(({ command }) => ({
  plugins: [
    {
      name: 'steps',
      enforce: 'pre',
      // Vite runs this file afresh for each step, so only a shared plugin can carry anything between them.
      sharedDuringBuild: true,
      applyToEnvironment: ({ name }) => steps.get(name)?.plugins() ?? false,
    },
    drawings(),
    markup(),
    planckFromSource(),
    compactTemplates(),
  ],
  // The demo pages import the package by name. Served from here, that means its source.
  resolve: {
    alias: entries.map(({ name, source }) => ({
      find: new RegExp(name === packageJson.name ? `^${name}$` : `^${packageJson.name}/${name}$`),
      replacement: source,
    })),
  },
  // Left to itself, Vite would also scan the test apps, whose frameworks are not installed here.
  optimizeDeps: { entries: ['index.html', 'demo/{playground,lobby}/index.html'] },
  define: { 'import.meta.env.STANDALONE': 'false' },
  server: { host: '127.0.0.1' },
  build: {
    target: 'es2022',
    cssTarget: ['chrome111', 'firefox115', 'safari16.4'],
    sourcemap: true,
    reportCompressedSize: false,
  },
  environments: command === 'build' ? environments : {},
  builder: {
    async buildApp(builder) {
      for (const name of steps.keys()) await builder.build(builder.environments[name]);
    },
  },
}));
