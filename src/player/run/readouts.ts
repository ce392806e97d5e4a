import { wordsOf } from '../../element/attributes.js';
import { bestKey } from '../../storage/records.js';
import type { Shell } from '../shell.js';
import type { Translator } from '../../text/translator.js';

/** From this width, in CSS pixels, the game's own readouts fit on the HUD's one row. */
const ROOMY = 700;

export interface Readout {
  name: string;
  label: string;
  text: string;
  /** For health that is counted in lives: how many are left, and of how many. */
  hearts?: [left: number, total: number];
}

/** Whole seconds as m:ss. */
export const clockText = (translator: Translator, seconds: number): string =>
  `${translator.number(Math.floor(seconds / 60))}:${translator.number(seconds % 60, { minimumIntegerDigits: 2 })}`;

/** The readouts that a HUD's `show` names, or by default those that matter in this run. */
export function readoutsFor(
  { game, flow: { session }, config, records, stage, translator }: Shell,
  show: string | null,
): Readout[] {
  const resolved = session?.resolved ?? config.resolve();
  const { timeLimit } = resolved.settings;
  const fullHealth = game.emptyScene(resolved.settings).health;
  const health = session?.run.simulation.state.health ?? fullHealth;
  const score = session?.run.score ?? 0;
  const own = session?.readouts ?? {};
  // Worked out only if shown, since the best score is read from storage.
  const texts: Record<string, () => string | undefined> = {
    score: () => translator.number(score),
    best: () => translator.number(Math.max(score, records.data.best[bestKey(game, resolved)] ?? 0)),
    health: () => (fullHealth ? translator.number(health) : undefined),
    time: () => clockText(translator, session?.seconds ?? Math.ceil(timeLimit)),
  };
  const known = wordsOf(show).filter((name) => Object.hasOwn(texts, name) || game.readouts.includes(name));
  // Measuring the box forces a layout, so it is left until there is something to make room for.
  const extras = () => (Object.keys(own).length && stage.box.width >= ROOMY ? Object.keys(own) : []);
  const usual = game.hud?.show ?? ['score', 'health', ...extras()];
  const names = known.length ? known : [...usual, ...(timeLimit ? ['time'] : [])];
  return names.flatMap((name) => {
    const text = own[name] ?? texts[name]?.();
    const hearts = name === 'health' ? ([health, fullHealth] as Readout['hearts']) : undefined;
    return text ? { name, label: translator.text(name), text, hearts } : [];
  });
}
