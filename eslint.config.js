import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import { configs as litConfigs } from 'eslint-plugin-lit';
import globals from 'globals';
import ts from 'typescript-eslint';

// The members of Math that give the same bits in every engine. With any other, a replay could end differently.
const EXACT_MATH = [
  ...['abs', 'ceil', 'clz32', 'floor', 'fround', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc'],
  ...['E', 'LN10', 'LN2', 'LOG10E', 'LOG2E', 'PI', 'SQRT1_2', 'SQRT2'],
];
const exactMathMember = `MemberExpression[computed=false][property.name=/^(${EXACT_MATH.join('|')})$/]`;

const sameEverywhere = [
  {
    selector: `Identifier[name="Math"]:not(${exactMathMember} > .object)`,
    message: `A run must be the same everywhere, so use only Math.${EXACT_MATH.join(', ')}.`,
  },
  {
    selector: ':matches(BinaryExpression[operator="**"], AssignmentExpression[operator="**="])',
    message: '** rounds differently between engines. Multiply instead.',
  },
  {
    selector: 'Identifier[name=/^(Date|performance)$/]',
    message: 'A run knows no wall clock. Count steps instead.',
  },
];

const definesNoTag = {
  selector:
    'MemberExpression[property.name="define"]:matches([object.name="customElements"], [object.property.name="customElements"])',
  message: 'Only src/entries/ defines tags, so that importing a class registers nothing.',
};

const NODE_FILES = [
  '*.{js,ts}',
  'scripts/**',
  'bench/**',
  'server/*.js',
  'server/{src,test}/**',
  'test/**/*.node.test.js',
  'test/package/**',
];

export default defineConfig(
  globalIgnores(['**/dist/', 'site/', 'test/fixtures/releases/']),
  js.configs.recommended,
  ts.configs.strict,
  litConfigs['flat/recommended'],
  {
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      // An interface merged with a class types the members that are added to it at run time.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },

  { files: [...NODE_FILES, 'demo/promotion/**'], languageOptions: { globals: globals.node } },
  // The package tests send functions to a page.
  {
    files: ['demo/**', 'test/package/**', 'scripts/assets/**'],
    languageOptions: { globals: globals.browser },
  },
  // So does the benchmark, whose pages have the global of bench/page/probe.js.
  { files: ['bench/**'], languageOptions: { globals: { ...globals.browser, probe: 'readonly' } } },
  {
    files: ['test/**'],
    ignores: NODE_FILES,
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
    // Chai's assertions are getters: `expect(x).to.be.true`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },

  // There, every mistake is made on purpose.
  { files: ['test/kit/types.ts'], rules: { '@typescript-eslint/ban-ts-comment': 'off' } },

  // The browsers are `browserslist` in package.json. scripts/lint-css.js holds the styles to them.
  {
    ...compat.configs['flat/recommended'],
    files: ['src/**'],
    settings: {
      lintAllEsApis: true,
      // Used only where it exists.
      polyfills: ['navigator.userActivation'],
    },
  },
  {
    files: ['src/**'],
    // One plain statement does one thing. The minifier can join them.
    rules: {
      curly: ['error', 'multi-line'],
      'no-cond-assign': ['error', 'always'],
      'no-multi-assign': 'error',
      'no-return-assign': ['error', 'always'],
      // Prototype and MooTools replace these on a page.
      'no-restricted-properties': [
        'error',
        { object: 'Array', property: 'from', message: 'Use range(), or a spread.' },
      ],
      'no-restricted-globals': ['error', { name: 'Event', message: 'Use CustomEvent.' }],
      'no-sequences': ['error', { allowInParentheses: false }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/entries/**'],
    rules: { 'no-restricted-syntax': ['error', definesNoTag] },
  },
  {
    files: ['src/core/**', 'src/games/**/sim/**'],
    rules: { 'no-restricted-syntax': ['error', definesNoTag, ...sameEverywhere] },
  },
);
