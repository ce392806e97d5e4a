// Fails if the elements' styles use what a browser in package.json's `browserslist` lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
// @ts-expect-error Its package does not export its types.
import doiuse from 'doiuse';
import postcss from 'postcss';
import { packageJson } from './entries.js';
import { fail, root } from './run.js';

const ALLOWED = [
  // Missing only on a desktop without touch, and on a phone without a cursor.
  'css-touch-action',
  'css3-cursors-grab',
  // Refinements, without which a game still plays. Firefox has `:has()` from 121.
  'css-scrollbar',
  'css-has',
];

const files = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.css'))
  .map((file) => join(root, 'src', file));

/** @type {string[]} */
const problems = [];
const checker = doiuse({
  browsers: packageJson.browserslist,
  ignore: ALLOWED,
  /** @param {{ featureData: { missing?: string }, message: string }} usage */
  onFeatureUsage({ featureData, message }) {
    // Partial support is mostly about corners of a feature, such as `clip-path: path()`.
    if (featureData.missing) problems.push(message);
  },
});
for (const from of files) await postcss(checker).process(readFileSync(from, 'utf8'), { from });
if (problems.length > 0) fail(problems.join('\n'));
