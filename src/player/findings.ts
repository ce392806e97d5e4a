import { readValues } from '../core/settings.js';
import { toAttribute } from '../element/attributes.js';
import { toFinding, type Finding } from '../element/diagnostics.js';
import type { Shell } from './shell.js';

/** All that is wrong with a game's attributes. */
export function findingsOf(shell: Shell): Finding[] {
  const { game, config, loader } = shell;
  const { problems, ignored } = config.resolve();
  const findings = [...problems, ...readValues(game.attributes, config.given, toAttribute).problems].map(
    toFinding,
  );
  if (ignored.length) findings.push({ message: `This mode ignores ${ignored.map(toAttribute).join(', ')}.` });
  return [...findings, ...(loader.engine?.proofread(shell) ?? [])];
}
