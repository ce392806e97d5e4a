// Finds misspelt attribute names and message keys, stray quotes, and unknown words on a HUD or an overlay.
import { unquote } from '../core/settings.js';
import { toAttribute, wordsOf } from '../element/attributes.js';
import type { Diagnostic } from '../element/diagnostics.js';
import { misspellings } from '../element/misspellings.js';
import type { Options } from './attributes.js';
import { findCompanions } from './companions.js';
import type { GameDefinition } from './definition.js';

function validateCompanion(companion: Element, game: GameDefinition, attributes: string[]): Diagnostic[] {
  const lists = new Map([
    ['show', ['score', 'best', 'health', 'time', ...(game.readouts ?? [])]],
    ['position', ['top', 'bottom']],
    ['controls', attributes],
  ]);
  const known = [...attributes, ...lists.keys(), 'heading'];
  const diagnostics = misspellings('attribute', companion.getAttributeNames(), known);
  for (const [attribute, accepted] of lists) {
    const value = companion.getAttribute(attribute) ?? '';
    const odd = wordsOf(value).find((word) => !accepted.includes(word));
    if (!odd) continue;
    const message = `${attribute}="${value}" has the unknown word "${odd}". It accepts ${accepted.join(', ')}.`;
    diagnostics.push({ attribute, value, message });
  }
  return diagnostics;
}

/** These are used as written, and nothing on screen would show that a server or another embed sees another text. */
const validateQuotes = (options: Options): Diagnostic[] =>
  (['seed', 'storageKey'] as const)
    .filter((name) => unquote(options[name]) !== options[name])
    .map((name) => ({
      message: `The curly quotes in ${toAttribute(name)}=${options[name]} are part of the value.`,
    }));

function validateSkin(host: Element, { skinImages }: GameDefinition): Diagnostic[] {
  if (skinImages || !host.getAttribute('skin')?.trim()) return [];
  return [{ message: 'This game has no "skin". Use its image-* attributes, such as "image-hero".' }];
}

/** Another game's image, or a guess, would otherwise do nothing and say nothing. */
function validateImages(host: Element, attributes: string[]): Diagnostic[] {
  const isImage = (name: string) => name.startsWith('image-');
  const known = attributes.filter(isImage);
  return host
    .getAttributeNames()
    .filter((name) => isImage(name) && !known.includes(name) && !misspellings('', [name], known).length)
    .map((name) => ({ message: `There is no attribute "${name}". This game has ${known.join(', ')}.` }));
}

/** `messageKeys` are all those that the game has. */
export function validateNames(
  host: Element,
  game: GameDefinition,
  messageKeys: string[],
  options: Options,
): Diagnostic[] {
  const attributes = Object.keys({ ...game.rules.table, ...game.attributes }).map(toAttribute);
  return [
    ...misspellings('attribute', host.getAttributeNames(), attributes),
    ...findCompanions(host).flatMap((companion) => validateCompanion(companion, game, attributes)),
    ...validateSkin(host, game),
    ...validateImages(host, attributes),
    ...validateQuotes(options),
    // A key that is like none of ours may be meant for another game that shares the same messages.
    ...misspellings('message', Object.keys(options.messages), messageKeys),
  ];
}
