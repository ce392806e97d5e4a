// What a browser keeps of one contest. A `player` is an anonymous token, or `sub:` and a signed-in player's id.
import { isRecord, type Replay } from '../core/replay.js';
import type { StoredFormat } from '../storage/format.js';
import type { Store } from '../storage/store.js';
import type { TicketAnswer } from './api.js';

/** A try, from the moment that it is asked for until its run ends. */
export interface OpenTry {
  player: string;
  /** The `Idempotency-Key` that it is asked for with. */
  key: string;
  /** Only once some of its run has been played. From then on it can be carried on, but not begun again. */
  played?: Pick<TicketAnswer, 'ticket' | 'seed' | 'expires'>;
}

/** A finished run that the server has not had its last word on. */
export interface WaitingRun {
  id: string;
  player: string;
  ticket: string;
  replay: Replay;
}

export interface ContestData {
  /** This browser's anonymous players, the current one first. */
  players: string[];
  tries: OpenTry[];
  runs: WaitingRun[];
}

const isText = (value: unknown) => typeof value === 'string';
const isOwned = (value: unknown) => isRecord(value) && isText(value.player);
const isListOf = (list: unknown, isItem: (item: unknown) => boolean) =>
  Array.isArray(list) && list.every(isItem);

const FORMAT: StoredFormat<ContestData> = {
  name: 'game-contest',
  migrations: [],
  read({ players, tries, runs }) {
    const isWhole = isListOf(players, isText) && isListOf(tries, isOwned) && isListOf(runs, isOwned);
    return isWhole ? ({ players, tries, runs } as ContestData) : undefined;
  },
  initial: { players: [], tries: [], runs: [] },
};

type Item<List extends keyof ContestData> = ContestData[List][number];

/** It is read afresh each time, since another tab may have changed it. */
export class Saved {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get data(): ContestData {
    return this.#store.read(FORMAT);
  }

  /** Takes the items that `drop` picks off a list, and puts `add` at its head. */
  change<List extends keyof ContestData>(
    list: List,
    { drop, add }: { drop?: (item: Item<List>) => boolean; add?: Item<List> },
  ): void {
    const kept = (this.data[list] as Item<List>[]).filter((item) => !drop?.(item));
    this.#store.save(FORMAT, { [list]: add ? [add, ...kept] : kept });
  }

  watch(onChange: () => void, signal: AbortSignal): void {
    this.#store.watch(FORMAT, onChange, signal);
  }
}

/** `randomUUID` would need a secure page. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
