// The one place that knows where a game's rules come from.
import { createRun, verifyReplay, type Verdict } from 'sling-shooter/headless';

export type Settings = Record<string, string | number | boolean | null> & { timeLimit: number };

/** All that decides what a run earns, but for its seed. */
export interface GameRules {
  game: string;
  /** The rules number. */
  rules: number;
  /** Every rule setting, so that none is left to the player or to the shape of their screen. */
  settings: Settings;
  /** The settings as a replay names them, which no later release adds to. */
  recorded: Record<string, unknown>;
}

type Tag = Parameters<typeof createRun>[0];

/** Pins what `given` leaves out at its default. Throws on an unknown game or a bad setting, and says what is accepted. */
export function rulesOf(game: string, given: Record<string, string>): GameRules {
  const options = { ...given, seed: 'any' };
  const run = createRun(game as Tag, options);
  run.end();
  const replay = run.replay();
  // A replay leaves some defaults out, where a verdict names them all.
  const verdict = verifyReplay(replay, { ...options, game: game as Tag, allow: ['end'] });
  if (!verdict.ok) throw new Error(verdict.message);
  return { game, rules: replay.rules, settings: verdict.settings as Settings, recorded: replay.settings };
}

export interface Claim {
  rules: GameRules;
  seed: string;
  /** The replay's JSON, as it was sent. */
  replay: string;
}

/** A run that `end()` cut short is refused: its player could have stopped at their peak. */
export function verify({ rules: { game, rules, settings }, seed, replay }: Claim): Verdict<unknown> {
  const maxTime = settings.timeLimit;
  return verifyReplay(replay, { ...settings, game: game as Tag, rules, seed, maxTime, details: true });
}
