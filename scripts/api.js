// Adds new public names to the list that the compatibility tests hold. It never removes one.
import { writeFileSync } from 'node:fs';
import { describePackage } from './manifest/describe.js';
import { LIST, publicNames, readList } from './manifest/public-names.js';

const listed = readList();
const added = publicNames(await describePackage()).filter((name) => !listed.includes(name));
writeFileSync(LIST, `${[...listed, ...added].sort().join('\n')}\n`);
console.log(added.length > 0 ? `Now promised:\n${added.join('\n')}` : 'There are no new names.');
