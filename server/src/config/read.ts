// Reads contests.yaml. Each mistake is reported with its line.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { importGame } from '../games.js';
import { StartError } from '../start-error.js';
import { configSchema, isPath, type Contest, type OwnGames } from './schema.js';

export interface Config extends Omit<z.output<ReturnType<typeof configSchema>>, 'contests'> {
  contests: Map<string, Contest>;
  /** The folder that the file is in. */
  folder: string;
}

function readText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new StartError(`There is no ${resolve(path)}. Name the file with --config.`);
    if (error instanceof TypeError) throw new StartError(`${path} is not UTF-8 text. Save it as UTF-8.`);
    throw new StartError(`${path} cannot be read: ${message}`);
  }
}

/** YAML knows neither a lone CR, nor the no-break spaces that a sample copied from a web page is laid out with. */
const withPlainLayout = (text: string) =>
  text.replace(/\r\n?/g, '\n').replace(/(?<=^|[:,{[-])\s+/gm, (spaces) => spaces.replaceAll('\u00a0', ' '));

/** A key with no value counts as left out. */
function dropEmptyKeys(document: Document): void {
  visit(document, {
    Pair(_, { value }) {
      const isEmpty = isScalar(value) && /^(|~|null)$/.test(String(value.value ?? ''));
      return isEmpty ? visit.REMOVE : undefined;
    },
  });
}

/** Where a key is written, or else the nearest one that holds it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => String(key) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

function mistakesOf(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => ({ path: [...path, key], message }));
  if (issue.code !== 'invalid_key') return [issue];
  return [{ path, message: 'cannot be a name here. It accepts the letters a to z, digits and -' }];
}

/** Imports each module that a contest's `game` names. The schema reports a failure, with its line. */
async function importGames(written: { contests?: object } | null, folder: string): Promise<OwnGames> {
  const games: OwnGames = new Map();
  for (const contest of Object.values(written?.contests ?? {})) {
    const name = typeof contest?.game === 'string' ? contest.game.trim() : '';
    if (isPath(name)) games.set(name, await importGame(resolve(folder, name)).catch((error: Error) => error));
  }
  return games;
}

export async function readConfig(path: string): Promise<Config> {
  const folder = dirname(resolve(path));
  const lineCounter = new LineCounter();
  const document = parseDocument(withPlainLayout(readText(path)), {
    schema: 'failsafe',
    merge: true,
    lineCounter,
  });
  const [syntaxError] = [...document.errors, ...document.warnings];
  if (syntaxError) throw new StartError(`${path} is not valid YAML. ${syntaxError.message}`);
  dropEmptyKeys(document);

  let written;
  try {
    written = document.toJS();
  } catch (error) {
    throw new StartError(`${path} is not valid YAML. ${(error as Error).message}`);
  }
  const { data, error } = configSchema(await importGames(written, folder)).safeParse(written);
  if (error) {
    const lines = error.issues.flatMap(mistakesOf).map((mistake) => {
      const { line } = lineCounter.linePos(offsetOf(document, mistake.path));
      return `${path}, line ${line}: ${mistake.path.join('.') || 'the file'} ${mistake.message}.`;
    });
    throw new StartError(lines.join('\n'));
  }

  const contests = Object.entries(data.contests).map(
    ([id, contest]) => [id, { ...contest, id, title: contest.title ?? id }] as const,
  );
  return { ...data, contests: new Map(contests), folder };
}
