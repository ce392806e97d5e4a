// A minifier cannot shorten property names, since it cannot tell who else reads them. The type checker can.
import { join } from 'node:path';
import ts from 'typescript';
import { entries } from '../entries.js';
import { root } from '../run.js';
import { planNames } from './names/plan.js';
import { applyEdits, isSource } from './syntax.js';

/** Hosts use what the entries export, and other releases on the same page use the link. */
const PUBLIC = [...entries.map(({ source }) => source), join(root, 'src/ui/link.ts')];

export function planProject() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  return planNames(ts.createProgram(fileNames, options), PUBLIC);
}

/** Shortens internal property names. Every build that is given the same plugin gets the same names. */
export function shortNames() {
  let sources;
  return {
    name: 'short-names',
    enforce: 'pre',
    load(id) {
      if (!isSource(id)) return null;
      sources ??= planProject().sources;
      const { text, edits } = sources.get(id) ?? this.error(`${id} is not among the files of tsconfig.json.`);
      return applyEdits(text, edits);
    },
  };
}
