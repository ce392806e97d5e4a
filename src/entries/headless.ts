import type { RunEvent } from '../core/events.js';
import { rulesOfMode } from '../core/modes.js';
import { readOptions } from '../core/options.js';
import { isRecord, type Replay } from '../core/replay.js';
import { Run } from '../core/run.js';
import type { Rules, Snapshot } from '../core/simulation.js';
import { verify, type Verdict } from '../core/verify.js';
import { GAMES, type Games } from '../games/catalogue.js';
import { checkRulesDefinition } from '../kit/own/define-rules.js';
import type { AnyRules, TypesOf } from '../kit/own/rules-definition.js';
import { toRules } from '../kit/own/to-rules.js';
import { randomSeed, seedOfTheDay } from '../player/seed.js';

export { packReplay, unpackReplay } from '../core/token.js';
export type { Replay, RunEvent, Verdict };

// Every runtime has a console, but no ECMAScript library declares one.
declare const console: { warn(message: string): void };

/** One of our games by its tag, or what `defineRules` returned. */
type Playable = keyof Games | AnyRules;
type TypesFor<Game extends Playable> = Game extends AnyRules ? TypesOf<Game> : Games[Game & keyof Games];
type ModeOf<Game extends Playable> = TypesFor<Game>['settings'] extends { mode: infer Mode } ? Mode : never;

/** Settings by camelCase name, each as its native value or as the attribute's text. */
export type RunOptions<Game extends Playable> = { seed?: string | number | null } & {
  [Name in keyof TypesFor<Game>['settings']]?: TypesFor<Game>['settings'][Name] | (string & {}) | null;
};

/** What the host's page set. Any setting that is left out is expected to have its default. */
export type VerifyOptions<Game extends Playable> = RunOptions<Game> & {
  game: Game;
  /** What the player was free to choose. These are taken from the replay. `end` accepts a run that `end()` cut short. */
  allow?: readonly ('seed' | 'end' | keyof TypesFor<Game>['settings'])[];
  /** The modes that the player chose from, as in the page's `modes`. Without it, `allow: ['mode']` admits those of the first release. */
  modes?: string | readonly ModeOf<Game>[];
  /** The longest run to play again, as a duration. By default 600 s, 1,500 s for the sling's classic, or a longer `timeLimit`. */
  maxTime?: number | string;
  /** The only rules number to accept. */
  rules?: number;
  /** Adds the run's `stats` to the verdict, and a clean `replay` to store. */
  details?: boolean;
};

export interface HeadlessRun<Game extends Playable> {
  /** Takes effect on the next tick. Throws if the action is malformed. */
  act(action: TypesFor<Game>['action']): void;
  /** Plays that many ticks, 60 to the second, or until the run ends. Returns what happened. */
  step(ticks?: number): RunEvent[];
  /** Ends the run now, with the reason `host`. Returns its `game-over`, or no events if it was over already. */
  end(): RunEvent[];
  snapshot(): Snapshot<TypesFor<Game>['scene']>;
  replay(): Replay;
}

function historyOf(game: unknown): Rules[] {
  if (typeof game === 'string' && Object.hasOwn(GAMES, game)) return GAMES[game as keyof Games];
  if (!isRecord(game)) {
    const accepted = `one of ${Object.keys(GAMES).join(', ')}, not "${String(game)}"`;
    throw new TypeError(`"game" must be ${accepted}. For a game of your own, give its rules.`);
  }
  const own = game as unknown as AnyRules;
  checkRulesDefinition(own, '"game"');
  return [toRules(own)];
}

/** Starts a run without a browser. Throws on a bad or unknown setting, naming it. */
export function createRun<Game extends Playable>(
  game: Game,
  options: RunOptions<Game> = {},
): HeadlessRun<Game> {
  const rules = historyOf(game).at(-1)!;
  const { seed, settings, ignored } = readOptions(rules, options);
  if (ignored.length) console.warn(`${rules.tag}: this mode ignores ${ignored.join(', ')}.`);
  const run = new Run(
    rulesOfMode(rules, settings),
    seed ?? seedOfTheDay(rules, settings) ?? randomSeed(),
    settings,
  );
  return {
    act: (action) => run.act(action),
    step(ticks = 1) {
      if (ticks === Infinity || (Number.isInteger(ticks) && ticks >= 0)) return run.step(ticks);
      throw new RangeError(`step() takes a whole number of ticks, not ${String(ticks)}.`);
    },
    end: () => run.endEarly(),
    snapshot: () => run.snapshot() as Snapshot<TypesFor<Game>['scene']>,
    replay: () => run.replay(),
  };
}

/**
 * Plays a replay's actions again, and trusts nothing else in it. Takes the object or its JSON text.
 * A bad replay gives a verdict, never an error; bad options throw.
 */
export function verifyReplay<Game extends Playable>(
  replay: unknown,
  options: VerifyOptions<Game>,
): Verdict<TypesFor<Game>['settings']> {
  if (!isRecord(options)) throw new TypeError('verifyReplay needs options with "game" and "seed".');
  const { game, ...expected } = options;
  return verify(historyOf(game), replay, expected) as Verdict<TypesFor<Game>['settings']>;
}
