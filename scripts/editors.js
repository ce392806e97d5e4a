// Writes what VS Code and JetBrains complete the tags from, with the stock plugins for the manifest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateJetBrainsWebTypes } from 'custom-element-jet-brains-integration';
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';
import { elementsOf } from './manifest/read.js';
import { root } from './run.js';
import { membersOf } from './types/symbols.js';

const manifest = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));

// The manifest gives the type of an attribute's property. In HTML all but a switch or a keyword is text, and the
// plugins would offer the pieces of a type such as Record<string, string> as values.
for (const { type } of elementsOf(manifest).flatMap(({ attributes }) => attributes)) {
  const members = membersOf(type.text).map((member) => (/^('.*'|boolean)$/.test(member) ? member : 'string'));
  type.text = [...new Set(members)].join(' | ');
}

const options = { outdir: join(root, 'dist'), hideLogs: true };
generateVsCodeCustomElementData(manifest, options);
generateJetBrainsWebTypes(manifest, { ...options, packageJson: false });
