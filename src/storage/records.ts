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
export function bestKey({ rules, picks }: RecordedGame, { settings, changed, speed = 1 }: RunRules): string {
  const recorded = recordedSettings(rules.table, settings);
  const pairs = Object.keys(recorded)
    .filter((name) => picks.includes(name) || changed.includes(name))
    .sort()
    .map((name) => `${name}=${String(recorded[name])}`);
  return [...pairs, ...(speed < 1 ? [`gameSpeed=${speed}`] : [])].join('&');
}

/** The rules of a run, with the day that it belongs to if its mode has a new seed each day. */
export interface RunRules extends ResolvedSettings {
  day?: string;
  /** Its `game-speed`, or the lowest if that changed as it went. It is no rule, but it keeps scores apart. */
  speed?: number;
}

const dayKey = (key: string, day = '') => `${key}&day=${day}`;

/** One game's records in one element's store. */
export class Records {
  readonly #store: Store;
  readonly #game: RecordedGame;
  readonly #format: StoredFormat<RecordData>;

  constructor(store: Store, game: RecordedGame) {
    this.#store = store;
    this.#game = game;
    this.#format = {
      ...recordsFormat(game.rules.tag),
      limit: (data) => limitVariants(data, [...game.picks, 'gameSpeed']),
    };
  }

  get achievements(): string[] {
    return this.#store.read(this.#format).achievements;
  }

  get choices(): Record<string, unknown> {
    return this.#store.read(this.#format).choices;
  }

  /** In a daily mode, the best of that day. */
  bestUnder(rules: RunRules): number {
    const key = bestKey(this.#game, rules);
    return this.#store.read(this.#format).best[rules.day ? dayKey(key, rules.day) : key] ?? 0;
  }

  /** A daily mode's best from the first release, which noted no day. It shows until a day has a score. */
  undatedBest(rules: RunRules): number {
    const key = bestKey(this.#game, rules);
    const { best } = this.#store.read(this.#format);
    return Object.keys(best).some((other) => other.startsWith(dayKey(key))) ? 0 : (best[key] ?? 0);
  }

  /** A lower score than the best leaves the best as it is. A day's score also counts for the best of all days. */
  saveScore(rules: RunRules, score: number): void {
    const key = bestKey(this.#game, rules);
    this.#store.save(this.#format, {
      best: { [key]: score, ...(rules.day && { [dayKey(key, rules.day)]: score }) },
    });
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
