// node scripts/standalone.js <tag>
// Prints an element's standalone script, built from the source. It leaves dist/ alone.
import { createBuilder } from 'vite';
import { fail, root } from './run.js';

const tag = process.argv[2] ?? '';
const builder = await createBuilder({ root, logLevel: 'error', build: { write: false, sourcemap: false } });
const environment = builder.environments[`standalone_${tag.replaceAll('-', '_')}`];
if (!environment) fail(`There is no element named "${tag}".`);
const [built] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (
  [await builder.build(environment)].flat()
);
process.stdout.write(built.output[0].code);
