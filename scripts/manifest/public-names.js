import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importPaths } from '../entries.js';
import { root } from '../run.js';
import { elementsOf } from './read.js';

/** @import { Description } from './describe.js' */
/** @import { Element, Typed } from './read.js' */

export const LIST = join(root, 'test/fixtures/public-api.txt');

/**
 * The names that have been promised.
 * @returns {string[]}
 */
export const readList = () => readFileSync(LIST, 'utf8').match(/[^\r\n]+/g) ?? [];

/** @param {{ name: string }[]} items */
const namesOf = (items) => items.map(({ name }) => name || '(default)');

/**
 * Lines of `owner kind name`.
 * @param {string} owner
 * @param {Record<string, string[] | undefined>} kinds
 */
const lines = (owner, kinds) =>
  Object.entries(kinds).flatMap(([kind, names = []]) => names.map((name) => `${owner} ${kind} ${name}`));

/**
 * @param {Element} element
 * @param {import('./games.js').Game} [game]
 */
function elementNames(element, game) {
  /** @param {string} kind */
  const members = (kind) => namesOf(element.members.filter((member) => member.kind === kind));
  /** @param {Typed} attribute */
  const keywordsOf = ({ name, type }) =>
    type.text.startsWith("'") ? (type.text.match(/[\w-]+/g) ?? []).map((word) => `${name}=${word}`) : [];
  return lines(`<${element.tagName}>`, {
    class: [element.name],
    attribute: namesOf(element.attributes),
    keyword: element.attributes.flatMap(keywordsOf),
    property: members('field'),
    method: members('method'),
    event: namesOf(element.events),
    slot: namesOf(element.slots),
    part: namesOf(element.cssParts),
    'custom-property': namesOf(element.cssProperties),
    message: game && Object.keys(game.messages),
    'score-cause': game?.causes?.score,
    'damage-cause': game?.causes?.damage,
    reason: game?.causes?.reasons,
    stat: game?.stats?.flatMap(({ keys }) => keys),
    readout: game?.readouts,
  });
}

/** @param {Description['exports'][number]} entry */
const exportNames = ({ path, values, types }) => [
  ...lines(path, { value: values, type: namesOf(types) }),
  ...types.flatMap(({ name, fields }) => lines(name, { field: namesOf(fields) })),
];

/**
 * Every name that a host may rely on, one to a line, from what `describePackage` found.
 * @param {Description} description
 */
export function publicNames({ manifest, games, exports }) {
  const names = [
    ...lines('package', { path: importPaths }),
    ...exports.flatMap(exportNames),
    ...elementsOf(manifest).flatMap((element) => elementNames(element, games.get(element.tagName))),
  ];
  return [...new Set(names)];
}
