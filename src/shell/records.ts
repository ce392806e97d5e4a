import { isRecord } from '../core/replay.js';
import { changeStored, readStored, watchStored, type StoredFormat } from '../platform/storage.js';
import type { Shell } from './shell.js';

export interface RecordData {
  /** By the key that {@link bestKey} makes. */
  best: Record<string, number>;
  achievements: string[];
  choices: Record<string, unknown>;
}

const FORMAT: StoredFormat<RecordData> = {
  version: 1,
  read({ best, achievements, choices }) {
    const hasScores = isRecord(best) && Object.values(best).every(Number.isFinite);
    const hasIds = Array.isArray(achievements) && achievements.every((id) => typeof id === 'string');
    if (hasScores && hasIds && isRecord(choices)) return { best, achievements, choices } as RecordData;
  },
};

/** Scores only rise and achievements only gather. For choices, the later one wins. */
function merge(earlier: Partial<RecordData> = {}, later: Partial<RecordData> = {}): RecordData {
  const best = { ...earlier.best };
  for (const [key, score] of Object.entries(later.best ?? {})) best[key] = Math.max(score, best[key] ?? 0);
  const achievements = [...new Set([...(earlier.achievements ?? []), ...(later.achievements ?? [])])];
  return { best, achievements, choices: { ...earlier.choices, ...later.choices } };
}

/** Names a set of rules, so that a score is only compared with others made under them. */
export function bestKey({ settings, changed }: { settings: object; changed: string[] }): string {
  const names = Object.keys(settings).filter((name) => ['mode', 'difficulty', ...changed].includes(name));
  return names
    .sort()
    .map((name) => `${name}=${Reflect.get(settings, name)}`)
    .join('&');
}

/** A game's best scores, achievements and the player's choices: in storage where it works, and in memory. */
export class Records {
  readonly #shell: Shell;
  readonly #memory = new Map<string, RecordData>();
  #lastTrouble?: string;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  get #key(): string {
    return `${this.#shell.game.rules.tag}:${this.#shell.config.options.storageKey}`;
  }

  get #stored(): RecordData | undefined {
    return this.#shell.config.options.noStorage ? undefined : readStored(this.#key, FORMAT).data;
  }

  get data(): RecordData {
    return merge(this.#stored, this.#memory.get(this.#key));
  }

  connect(signal: AbortSignal): void {
    const onOtherTab = () => {
      // Two tabs can write at the same moment. Whichever lost a record puts it back.
      const stored = this.#stored;
      if (stored && JSON.stringify(merge(stored)) !== JSON.stringify(this.data)) this.save({});
      this.#shell.host.requestUpdate();
    };
    watchStored(() => this.#key, onOtherTab, signal);
  }

  save(change: Partial<RecordData>): void {
    const shell = this.#shell;
    const memory = merge(this.#memory.get(this.#key), change);
    this.#memory.set(this.#key, memory);
    if (!shell.playerActed || shell.config.options.noStorage) return;
    const message = changeStored(this.#key, FORMAT, (stored) => merge(stored, memory));
    // Choices that are safely stored are forgotten here, or they would undo a later one in another tab.
    if (!message) memory.choices = {};
    else if (message !== this.#lastTrouble) queueMicrotask(() => shell.fail({ kind: 'storage', message }));
    this.#lastTrouble = message;
  }
}
