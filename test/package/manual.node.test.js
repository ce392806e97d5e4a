import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';

const SHOWN = [
  'react-19/src/Game.tsx',
  'react-19/src/GameWithRef.tsx',
  'react-18/src/Game.tsx',
  'vue/src/Game.vue',
  'vue/vite.config.js',
  'svelte/src/Game.svelte',
];

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

it('docs/frameworks.md shows the code that the package tests run', () => {
  const manual = read('../../docs/frameworks.md');
  assert.deepEqual(
    SHOWN.filter((file) => !manual.includes(read(`apps/${file}`))),
    [],
  );
});
