import type { RunEvent } from './events.js';
import { randomStream } from './random-stream.js';
import type { Random } from './random.js';
import { isRecord, REPLAY_FORMAT, type RecordedAction, type Replay } from './replay.js';
import { recordedSettings } from './settings.js';
import type { GameTypes, Referee, Rules, Simulation, Snapshot } from './simulation.js';
import { MAX_TIME, TICK_RATE, tickAt } from './time.js';

/** One play of one game: counts ticks, keeps the score and records the replay. */
export class Run<Game extends GameTypes = GameTypes> implements Referee<Game> {
  tick = 0;
  score = 0;
  /** Why it ended, once it has. */
  reason?: string;
  readonly simulation: Simulation<Game>;

  readonly #rules: Rules<Game>;
  readonly #seed: string;
  readonly #settings: Game['settings'];
  readonly #lastTick: number;
  readonly #recorded: RecordedAction[] = [];
  readonly #achieved = new Set<string>();
  #queued: Game['action'][] = [];
  #events: RunEvent[] = [];
  /** Raised while the simulation was being built, before anyone could be watching. */
  readonly #openingCues: Game['cue'][] = [];
  #onCue: ((cue: Game['cue']) => void) | undefined = (cue) => this.#openingCues.push(cue);

  constructor(rules: Rules<Game>, seed: string, settings: Game['settings']) {
    this.#rules = rules;
    this.#seed = seed;
    this.#settings = { ...settings };
    this.#lastTick = tickAt(settings.timeLimit || MAX_TIME);
    this.simulation = rules.simulate(this.#settings, this);
    this.#onCue = undefined;
  }

  get time(): number {
    return this.tick / TICK_RATE;
  }

  get over(): boolean {
    return this.reason !== undefined;
  }

  /** The ids of those earned so far. */
  get achievements(): string[] {
    return [...this.#achieved];
  }

  /** Passes each cue on as it is raised, beginning with any from the run's opening. */
  watch(onCue: (cue: Game['cue']) => void): void {
    this.#onCue = onCue;
    for (const cue of this.#openingCues.splice(0)) onCue(cue);
  }

  /** Queues an action for the next tick. Throws if it is malformed. */
  act(action: unknown): void {
    if (!isRecord(action)) throw new TypeError('An action must be an object with a type.');
    const clean = this.#rules.readAction(action);
    if (!this.over) this.#queued.push(clean);
  }

  /** Plays up to that many ticks, and returns what happened. */
  step(ticks: number): RunEvent[] {
    for (let left = ticks; left > 0 && !this.over; left--) this.#playTick();
    const events = this.#events;
    this.#events = [];
    return events;
  }

  /** Ends the run between two ticks, for the host, and returns what happened. Queued actions are never played. */
  endEarly(): RunEvent[] {
    if (this.over) return [];
    this.reason = 'host';
    return [this.#gameOver(this.reason)];
  }

  snapshot(): Snapshot<Game['scene']> {
    const phase = this.over ? 'over' : 'playing';
    return { ...this.#detail(), phase, score: this.score, ...this.simulation.describe() };
  }

  replay(): Replay {
    return {
      format: REPLAY_FORMAT,
      game: this.#rules.tag,
      rules: this.#rules.version,
      seed: this.#seed,
      settings: recordedSettings(this.#rules.table, this.#settings),
      ticks: this.tick,
      actions: this.#recorded.map((action) => ({ ...action })),
      score: this.score,
      ...(this.reason === 'host' && { endedBy: 'host' }),
    };
  }

  random(purpose: string): Random {
    return randomStream(this.#seed, purpose);
  }

  award(points: number, cause: string): void {
    this.score += points;
    this.#events.push({ type: 'score', ...this.#detail(), score: this.score, points, cause });
  }

  reportDamage(health: number, amount: number, cause: string): void {
    this.#events.push({ type: 'damage', ...this.#detail(), health, amount, cause });
  }

  achieve(id: string): void {
    if (this.#achieved.has(id)) return;
    this.#achieved.add(id);
    const name = this.#rules.achievements[id] ?? id;
    this.#events.push({ type: 'achievement', ...this.#detail(), id, name, first: true });
  }

  cue(cue: Game['cue']): void {
    this.#onCue?.(cue);
  }

  end(reason: string): void {
    this.reason ??= reason;
  }

  #detail() {
    return { game: this.#rules.tag, time: this.time };
  }

  #playTick(): void {
    if (this.#queued.length) {
      for (const action of this.#queued) {
        const hadEffect = this.simulation.apply(action);
        if (hadEffect) this.#recorded.push({ tick: this.tick, ...(action as { type: string }) });
      }
      this.#queued = [];
    }
    this.tick++;
    this.simulation.step();
    if (this.tick >= this.#lastTick) this.end('time');
    if (this.reason !== undefined) this.#events.push(this.#gameOver(this.reason));
  }

  #gameOver(reason: string): RunEvent {
    return {
      type: 'game-over',
      ...this.#detail(),
      score: this.score,
      best: this.score,
      reason,
      stats: this.simulation.stats(),
      replay: this.replay(),
    };
  }
}
