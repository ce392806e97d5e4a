// Writes custom-elements.json and docs/reference.md from the sources. With --check, fails if either is stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { describePackage } from './manifest/describe.js';
import { renderReference } from './manifest/reference.js';
import { fail, root } from './run.js';

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });

async function prettify(path, text) {
  const filepath = join(root, path);
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

const description = await describePackage();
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
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), files[name]);
  console.log(`Wrote ${name}.`);
}
