import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { publicApi } from './public-api-plugin.js';
import { settingsTables } from './settings-plugin.js';

const parse = (file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);

export function analyze(elements, games) {
  const files = new Set(elements.flatMap((element) => element.files));
  const { schemaVersion, modules } = create({
    modules: [...files].map(parse),
    plugins: [publicApi(elements), settingsTables(elements, games)],
  });
  return { schemaVersion, modules };
}
