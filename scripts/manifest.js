// Writes custom-elements.json and docs/reference.md from the sources. With --check, fails if either is stale.
// With --promise, also adds new public names to the list that the compatibility tests hold. It never removes one.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { describePackage } from './manifest/describe.js';
import { LIST, publicNames, readList } from './manifest/public-names.js';
import { renderReference } from './manifest/reference.js';
import { fail, root } from './run.js';

const { values } = parseArgs({ options: { check: { type: 'boolean' }, promise: { type: 'boolean' } } });

/**
 * @param {string} path
 * @param {string} text
 */
async function prettify(path, text) {
  const filepath = join(root, path);
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

const description = await describePackage();
/** @type {Record<string, string>} */
const files = {
  'custom-elements.json': `${JSON.stringify(description.manifest, null, 2)}\n`,
  'docs/reference.md': await prettify('docs/reference.md', renderReference(description)),
};

const stale = Object.keys(files).filter((name) => {
  const path = join(root, name);
  // Git may check files out with Windows line ends.
  return !existsSync(path) || readFileSync(path, 'utf8').replaceAll('\r\n', '\n') !== files[name];
});
if (values.check && stale.length > 0) fail(`Out of date: ${stale.join(', ')}. Run \`npm run manifest\`.`);
for (const name of stale) {
  writeFileSync(join(root, name), files[name]);
  console.log(`Wrote ${name}.`);
}

if (values.promise) {
  const listed = readList();
  const added = publicNames(description).filter((name) => !listed.includes(name));
  writeFileSync(LIST, `${[...listed, ...added].sort().join('\n')}\n`);
  console.log(added.length > 0 ? `Now promised:\n${added.join('\n')}` : 'There are no new names.');
}
