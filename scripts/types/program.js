import { resolve } from 'node:path';
import ts from 'typescript';

// Without the DOM's library it starts in a fraction of the time, and no step needs it.
const OPTIONS = { lib: ['lib.es5.d.ts'], types: [], strict: true, module: ts.ModuleKind.Preserve };

/** Compiles declaration files that are held in memory, as a map of paths to text. */
export function compile(files) {
  const host = ts.createCompilerHost(OPTIONS, true);
  host.fileExists = (path) => files.has(resolve(path));
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], OPTIONS, host);
  const sources = new Map([...files.keys()].map((path) => [path, program.getSourceFile(path)]));
  return { checker: program.getTypeChecker(), sources };
}

/** Returns the files with each node for which `replace` gives a text replaced, along with its comments. */
export function rewrite(files, replace) {
  const { checker, sources } = compile(files);
  const print = (node) => {
    const replacement = replace(node, checker);
    if (replacement !== undefined) return replacement;
    const { text } = node.getSourceFile();
    let result = '';
    let position = node.pos;
    node.forEachChild((child) => {
      result += text.slice(position, child.pos) + print(child);
      position = child.end;
    });
    return result + text.slice(position, node.end);
  };
  return new Map([...sources].map(([path, source]) => [path, print(source)]));
}
