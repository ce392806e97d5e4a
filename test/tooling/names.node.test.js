import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { planNames } from '../../scripts/vite/names/plan.js';
import { applyEdits } from '../../scripts/vite/syntax.js';

// Each case is a module in which `kept` must keep its name. Every case gets a name of its own in that place.
const OUTSIDE = `
  declare const outside: { kept: number };
  declare function take(options: { kept?: number }): void;
  declare function listen(callback: (event: { kept: number }) => void): void;
  declare class Base { kept(): void }`;

const CASES = {
  'is serialised': 'const data = { inner: { kept: 1 } }; JSON.stringify(data);',
  'is parsed': 'interface Saved { inner: { kept: number } } (JSON.parse("") as Saved).inner.kept;',
  'is listed': 'Object.keys({ kept: 1 });',
  'is looped over': 'const table = { kept: 1 }; for (const key in table) key;',
  'is also a string': 'const table = { kept: 1 }; const key = "kept";',
  'is read by a computed key': 'const table = { kept: 1 }; (key: keyof typeof table) => table[key];',
  'goes into a record': 'const table: Record<string, number> = { kept: 1 };',
  'comes out of a record': '(table: Record<string, unknown>) => (table as { kept: number }).kept;',
  'comes out of a copy of a record':
    '(table: Record<string, number>) => { const copy = { ...table, a: 1 }; return (copy as { a: 1; kept?: 1 }).kept; };',
  'is handed over as unknown': 'const send = (value: unknown) => value; send([{ kept: 1 }]);',
  'is claimed by a type guard': 'const isOurs = (value: unknown): value is { kept: number } => !!value;',
  'is an option of other code': 'const options = { kept: 1 }; take(options);',
  'is assigned to an object of other code': 'Object.assign(new Date(), { kept: 1 });',
  'is claimed on an object of other code': '(new Date() as Date & { kept?: number }).kept;',
  'describes an object of other code': 'const ours: { kept: number } = outside; ours.kept;',
  'describes what a callback is given': 'listen((event: { kept: number }) => event.kept);',
  'is in a constraint': 'const read = <T extends { kept: number }>(value: T) => value.kept; read(outside);',
  'is in the constraint of a list':
    'const read = <T extends { kept: number }[]>(list: T) => list[0].kept; read([outside]);',
  'is one of two alternatives':
    '(flag: boolean) => { const either = flag ? { kept: 1 } : outside; return either.kept; };',
  'is one of two results':
    'function pick(flag: boolean) { if (flag) return { kept: 1 }; return outside; } pick(true).kept;',
  'is in a mixed list': 'for (const each of [{ kept: 1 }, outside]) each.kept;',
  'is destructured in an assignment': 'let value; ({ kept: value } = outside);',
  'overrides a hook': 'class Ours extends Base { override kept() {} }',
  'is serialised through a type parameter':
    'const save = <T>(value: T) => JSON.stringify(value); save({ kept: 1 });',
  'is serialised as a wider type':
    'interface Named { id: 1 } const save = (value: Named) => JSON.stringify(value); const full = { id: 1 as const, kept: 1 }; save(full);',
  'is serialised in a copy of a wider type':
    'interface Named { id: 1 } const save = (value: Named) => { const copy = { ...value, b: 1 }; JSON.stringify(copy); }; const full = { id: 1 as const, kept: 1 }; save(full);',
};

const PUBLIC = 'export const make = () => Promise.resolve([{ published: 1 }]);';
const INTERNAL = `${OUTSIDE.replaceAll('kept', 'total')}
  class Counter { total = 0; increase({ amount }: { amount: number }) { this.total += amount; } }
  const counter = new Counter();
  const amount = 2;
  counter.increase({ amount });
  const { total } = counter;
  const own = { source: total };
  export const result = [own.source, /a/.source];`;

function plan(files) {
  const options = {
    lib: ['lib.es2022.d.ts'],
    types: [],
    strict: true,
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => files[path] ?? ts.sys.readFile(path);
  return planNames(ts.createProgram(Object.keys(files), options, host), ['/public.ts']);
}

describe('short names', () => {
  const modules = Object.values(CASES).map((code, index) => [
    `/case${index}.ts`,
    `${OUTSIDE} ${code}`.replaceAll('kept', `kept${index}`),
  ]);
  const { names, sources } = plan({
    ...Object.fromEntries(modules),
    '/public.ts': PUBLIC,
    '/internal.ts': INTERNAL,
  });

  it('are given to internal properties, even where a built-in type has the same name', async () => {
    const { text, edits } = sources.get('/internal.ts');
    const code = ts.transpile(applyEdits(text, edits), { target: ts.ScriptTarget.ES2022 });
    assert.doesNotMatch(code, /\.total|increase|own\.source/);
    const { result } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    assert.deepEqual(result, [2, 'a']);
  });

  it('spare what a public file exports', () => assert.ok(!names.has('published')));

  for (const [index, title] of Object.keys(CASES).entries()) {
    it(`spare a property that ${title}`, () => assert.ok(!names.has(`kept${index}`)));
  }
});
