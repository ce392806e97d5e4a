// The one place that knows where a game's rules come from.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createRun, verifyReplay, type Verdict } from 'sling-shooter/headless';

export type Settings = Record<string, string | number | boolean | null> & { timeLimit: number };

/** All that decides what a run earns, but for its seed. */
export interface GameRules {
  game: string;
  /** The path of the module that a host's own rules are in. */
  module?: string;
  /** Whether its field is wider than it is tall. */
  isWide: boolean;
  /** The rules number. */
  rules: number;
  /** Every rule setting, so that none is left to the player or to the shape of their screen. */
  settings: Settings;
  /** The settings as a replay names them, which no later release adds to. */
  recorded: Record<string, unknown>;
}

type Playable = Parameters<typeof createRun>[0];

/** A host's own game: what `defineRules` returned, and where. */
export interface OwnGame {
  module: string;
  definition: Playable;
}

/** Throws if the module is missing, fails or holds no rules, and says which. */
export async function importGame(module: string): Promise<OwnGame> {
  const { default: definition } = await import(pathToFileURL(module).href).catch((cause: unknown) => {
    if (!existsSync(module)) throw new Error(`there is no ${module}`, { cause });
    const frames = cause instanceof Error ? cause.stack?.split('\n') : [];
    const place = frames?.find((line) => /^\s+at .*file:/.test(line) && !line.includes('/node_modules/'));
    throw new Error(`${module} failed to load: ${String(cause)}${place ? ` (${place.trim()})` : ''}`, {
      cause,
    });
  });
  if (typeof definition?.tag !== 'string') {
    throw new Error(`${module} must have what defineRules returns as its default export`);
  }
  return { module, definition };
}

/** Pins what `given` leaves out at its default. Throws on an unknown game or a bad setting, and says what is accepted. */
export function rulesOf(source: string | OwnGame, given: Record<string, string>): GameRules {
  const own = typeof source === 'string' ? undefined : source;
  const game = own?.definition ?? (source as Playable);
  const options = { ...given, seed: 'any' };
  const run = createRun(game, options);
  run.end();
  const replay = run.replay();
  // A replay leaves some defaults out, where a verdict names them all.
  const verdict = verifyReplay(replay, { ...options, game, allow: ['end'] });
  if (!verdict.ok) throw new Error(verdict.message);
  const { width, height } = run.snapshot().field;
  return {
    game: replay.game,
    module: own?.module,
    isWide: width > height,
    rules: replay.rules,
    settings: verdict.settings as Settings,
    recorded: replay.settings,
  };
}

export interface Claim {
  rules: GameRules;
  seed: string;
  /** The replay's JSON, as it was sent. */
  replay: string;
}

/** A run that `end()` cut short is refused: its player could have stopped at their peak. */
export async function verify({
  rules: { game: tag, module, rules, settings },
  seed,
  replay,
}: Claim): Promise<Verdict<unknown>> {
  const game = module ? (await importGame(module)).definition : (tag as Playable);
  const maxTime = settings.timeLimit;
  return verifyReplay(replay, { ...settings, game, rules, seed, maxTime, details: true });
}
