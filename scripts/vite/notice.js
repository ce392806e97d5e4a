/** @type {[RegExp, string][]} */
const WORKS = [
  [/node_modules\/planck\//, 'Planck.js, MIT licence, copyright (c) Erin Catto, Ali Shakiba'],
  [/node_modules\/@?lit/, 'Lit, BSD-3-Clause licence, copyright (c) 2017 Google LLC'],
];

/**
 * The licence comment for a built file, if it holds the work of others.
 * @param {{ moduleIds: string[] }} chunk
 */
export function noticeFor({ moduleIds }) {
  const works = WORKS.filter(([path]) => moduleIds.some((id) => path.test(id))).map(([, text]) => text);
  return works.length > 0 ? `/*! sling-shooter, MIT licence. Includes ${works.join('; ')}. */` : '';
}
