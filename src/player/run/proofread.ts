import { toAttribute, wordsOf } from '../../element/attributes.js';
import type { Finding } from '../../element/diagnostics.js';
import { TITLE_MESSAGES } from '../messages.js';
import type { Shell } from '../shell.js';
import { suggest } from '../../element/near-miss.js';

/** Finds misspelt attribute names and message keys, and unknown words on a HUD or an overlay. */
export function proofread({ host, game, config, parts, loader }: Shell): Finding[] {
  const attributes = Object.keys(config.table).map(toAttribute);
  const lists = new Map([
    ['show', ['score', 'best', 'health', 'time', ...game.readouts]],
    ['position', ['top', 'bottom']],
    ['controls', attributes],
  ]);

  const findings = suggest('attribute', host.getAttributeNames(), attributes);
  for (const { name, value } of parts.written.flatMap((part) => [...part.attributes])) {
    findings.push(...suggest('attribute', [name], [...attributes, ...lists.keys(), 'heading']));
    const accepted = lists.get(name);
    const odd = accepted && wordsOf(value).find((word) => !accepted.includes(word));
    if (!odd) continue;
    const message = `${name}="${value}" has the unknown word "${odd}". It accepts ${accepted.join(', ')}.`;
    findings.push({ attribute: name, value, message });
  }
  // A key that is like none of ours may be meant for another game that shares the same messages.
  const keys = Object.keys({ ...TITLE_MESSAGES, ...game.messages, ...loader.engine?.messages });
  return [...findings, ...suggest('message', Object.keys(config.options.messages), keys)];
}
