import { wordsOf } from '../platform/attributes.js';
import type { Readout } from '../ui/link.js';
import { bestKey } from './records.js';
import type { Shell } from './shell.js';

/** The readouts that a HUD's `show` names, or by default those that matter in this run. */
export function readoutsFor(
  { game, flow: { session }, config, records, words }: Shell,
  show: string | null,
): Readout[] {
  const resolution = session?.resolution ?? config.resolve();
  const { timeLimit } = resolution.settings;
  const fullHealth = game.emptyScene(resolution.settings).health;
  const health = session?.run.simulation.state.health ?? fullHealth;
  const score = session?.run.score ?? 0;
  const own = session?.readouts ?? {};
  const texts: Record<string, string | undefined> = {
    score: words.number(score),
    best: words.number(Math.max(score, records.data.best[bestKey(resolution)] ?? 0)),
    health: fullHealth ? words.number(health) : undefined,
    time: words.clock(session?.seconds ?? Math.ceil(timeLimit)),
    ...own,
  };
  const known = wordsOf(show).filter((name) => Object.hasOwn(texts, name) || game.readouts.includes(name));
  const names = known.length
    ? known
    : ['score', 'health', ...(timeLimit ? ['time'] : []), ...Object.keys(own)];
  return names.flatMap((name) => {
    const text = texts[name];
    const hearts = name === 'health' ? ([health, fullHealth] as Readout['hearts']) : undefined;
    return text ? { name, label: words.text(name), text, hearts } : [];
  });
}
