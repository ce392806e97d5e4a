import { isRecord } from '../core/replay.js';
import { recordedSettings } from '../core/settings.js';
import { readStored, watchStored, type StoredFormat } from './storage.js';
import type { GameDefinition } from '../player/game.js';
import type { Shell } from '../player/shell.js';

export interface RecordData {
  /** By the key that {@link bestKey} makes. */
  best: Record<string, number>;
  achievements: string[];
  choices: Record<string, unknown>;
}

export const FORMAT: StoredFormat<RecordData> = {
  version: 1,
  read({ best, achievements, choices }) {
    const hasScores = isRecord(best) && Object.values(best).every(Number.isFinite);
    const hasIds = Array.isArray(achievements) && achievements.every((id) => typeof id === 'string');
    if (hasScores && hasIds && isRecord(choices)) return { best, achievements, choices } as RecordData;
  },
};

/** Scores only rise and achievements only gather. For choices, the later one wins. */
export function merge(earlier: Partial<RecordData> = {}, later: Partial<RecordData> = {}): RecordData {
  const best = { ...earlier.best };
  for (const [key, score] of Object.entries(later.best ?? {})) best[key] = Math.max(score, best[key] ?? 0);
  const achievements = [...new Set([...(earlier.achievements ?? []), ...(later.achievements ?? [])])];
  return { best, achievements, choices: { ...earlier.choices, ...later.choices } };
}

/** Names a set of rules, so that a score is only compared with others made under them. */
export function bestKey(
  { picks, rules }: GameDefinition,
  { settings, changed }: { settings: object; changed: string[] },
): string {
  const names = Object.keys(recordedSettings(rules.table, settings)).filter((name) =>
    [...picks, ...changed].includes(name),
  );
  return names
    .sort()
    .map((name) => `${name}=${Reflect.get(settings, name)}`)
    .join('&');
}

/** A game's best scores, achievements and the player's choices: in storage where it works, and in memory. */
export class Records {
  /** The last thing that the host was told about storage, so that it is told once. */
  trouble?: string;
  readonly #shell: Shell;
  readonly #memory = new Map<string, RecordData>();

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  get key(): string {
    return `${this.#shell.game.rules.tag}:${this.#shell.config.options.storageKey}`;
  }

  /** What this element has recorded, whether or not it could be stored. */
  get own(): RecordData | undefined {
    return this.#memory.get(this.key);
  }

  get data(): RecordData {
    return merge(this.#shell.config.options.noStorage ? {} : readStored(this.key, FORMAT).data, this.own);
  }

  connect(signal: AbortSignal): void {
    const onOtherTab = () => {
      // Two tabs can write at the same moment. Whichever lost a record puts it back.
      this.#shell.loader.engine?.store(this.#shell);
      this.#shell.host.requestUpdate();
    };
    watchStored(() => this.key, onOtherTab, signal);
  }

  save(change: Partial<RecordData>): void {
    const { loader } = this.#shell;
    const store = () => loader.engine?.store(this.#shell);
    this.#memory.set(this.key, merge(this.own, change));
    // The code that writes arrives with the engine. If that has failed, the next save catches up.
    if (loader.engine || loader.failed) store();
    else void loader.load().then(store);
  }
}
