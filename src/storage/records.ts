// What a game saves: best scores, achievements and the player's choices.
import { isRecord } from '../core/replay.js';
import { recordedSettings, type ResolvedSettings, type SettingTable } from '../core/settings.js';
import type { StoredFormat } from './format.js';
import type { Store } from './store.js';

export interface RecordData {
  /** By the key that {@link bestKey} makes. */
  best: Record<string, number>;
  achievements: string[];
  choices: Record<string, unknown>;
}

/** Past this many, the oldest go of the best scores that are for one day or for rules that the host changed. */
const MOST_VARIANTS = 300;

/** Scores only rise and achievements only gather. For choices, the later one wins. */
function merge(earlier: Partial<RecordData>, later: Partial<RecordData>): RecordData {
  const best = { ...earlier.best };
  for (const [key, score] of Object.entries(later.best ?? {})) best[key] = Math.max(score, best[key] ?? 0);
  const achievements = [...new Set([...(earlier.achievements ?? []), ...(later.achievements ?? [])])];
  return { best, achievements, choices: { ...earlier.choices, ...later.choices } };
}

function limitVariants(data: RecordData, picks: string[]): RecordData {
  const isVariant = (key: string) => key.split('&').some((pair) => !picks.includes(pair.split('=')[0]!));
  const dropped = Object.keys(data.best).filter(isVariant).slice(0, -MOST_VARIANTS);
  return {
    ...data,
    best: Object.fromEntries(Object.entries(data.best).filter(([key]) => !dropped.includes(key))),
  };
}

export const recordsFormat = (tag: string): StoredFormat<RecordData> => ({
  name: tag,
  migrations: [],
  read({ best, achievements, choices }) {
    const hasScores = isRecord(best) && Object.values(best).every(Number.isFinite);
    const hasIds = Array.isArray(achievements) && achievements.every((id) => typeof id === 'string');
    return hasScores && hasIds && isRecord(choices)
      ? ({ best, achievements, choices } as RecordData)
      : undefined;
  },
  initial: { best: {}, achievements: [], choices: {} },
  merge,
  // Not the choices, or they would undo a later one in another tab.
  retain: ({ best, achievements }) => ({ best, achievements }),
});

/** What records need to know of a game. */
interface RecordedGame {
  rules: { tag: string; table: SettingTable };
  /** The settings that the player may pick. Each pick has a best score of its own. */
  picks: string[];
}

/** Names a set of rules, so that a score is only compared with others made under them. */
export function bestKey({ rules, picks }: RecordedGame, { settings, changed }: ResolvedSettings): string {
  const recorded = recordedSettings(rules.table, settings);
  return Object.keys(recorded)
    .filter((name) => picks.includes(name) || changed.includes(name))
    .sort()
    .map((name) => `${name}=${String(recorded[name])}`)
    .join('&');
}

/** One game's records in one element's store. */
export class Records {
  readonly #store: Store;
  readonly #game: RecordedGame;
  readonly #format: StoredFormat<RecordData>;

  constructor(store: Store, game: RecordedGame) {
    this.#store = store;
    this.#game = game;
    this.#format = { ...recordsFormat(game.rules.tag), limit: (data) => limitVariants(data, game.picks) };
  }

  get achievements(): string[] {
    return this.#store.read(this.#format).achievements;
  }

  get choices(): Record<string, unknown> {
    return this.#store.read(this.#format).choices;
  }

  bestUnder(rules: ResolvedSettings): number {
    return this.#store.read(this.#format).best[bestKey(this.#game, rules)] ?? 0;
  }

  /** A lower score than the best leaves the best as it is. */
  saveScore(rules: ResolvedSettings, score: number): void {
    this.#store.save(this.#format, { best: { [bestKey(this.#game, rules)]: score } });
  }

  saveAchievement(id: string): void {
    this.#store.save(this.#format, { achievements: [id] });
  }

  saveChoice(name: string, value: unknown): void {
    this.#store.save(this.#format, { choices: { [name]: value } });
  }

  /** Calls back when another tab saves. */
  watch(onChange: () => void, signal: AbortSignal): void {
    this.#store.watch(this.#format, onChange, signal);
  }
}
