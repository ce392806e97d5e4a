import type { ReactiveController } from 'lit';
import type { Run } from '../../core/run.js';
import { tickAt } from '../../core/time.js';
import { whileConnected } from '../../element/base-element.js';
import { keptRunFormat, type KeptRun, type KeptRunData } from '../../storage/kept-run.js';
import type { StoredFormat } from '../../storage/format.js';
import type { RunRules } from '../../storage/records.js';
import type { Session } from '../run/session.js';
import { randomSeed } from '../seed.js';
import { offeredRules } from './offer.js';
import type { ReplayServices } from './services.js';

const SAVE_EVERY_TICKS = tickAt(3);

/** The run that is being kept. */
interface Progress {
  run: Run;
  rules: RunRules;
  id: string;
  /** The tick of its last save. */
  savedAt: number;
  hasEnded?: boolean;
}

/**
 * What `keep-run` does. It looks at the run after each render, and there is one at each change of phase and for each
 * second on the HUD. A page that is hidden or left pauses its run, so that is saved too.
 */
export class Keeper implements ReactiveController {
  readonly #services: ReplayServices;
  readonly #format: StoredFormat<KeptRunData>;
  readonly #ids = new WeakMap<Run, string>();
  #kept?: Progress;

  constructor(services: ReplayServices) {
    const { host, game, store } = services;
    this.#services = services;
    this.#format = keptRunFormat(game.rules.tag);
    host.addController(this);
    whileConnected(host, (signal) => store.watch(this.#format, () => host.requestUpdate(), signal));
  }

  /** The saved run, if this page would still play it. */
  get offered(): KeptRun | undefined {
    const { config, rulesNumber } = this.#services;
    if (!config.options.keepRun) return undefined;
    const { run, ended } = this.#data;
    if (!run || ended.includes(run.id) || run.replay.rules !== rulesNumber) return undefined;
    return offeredRules(this.#services, run.replay) && run;
  }

  /** Marks a restored run as the saved one, carried on. */
  adopt(run: Run, { id }: KeptRun): void {
    this.#ids.set(run, id);
  }

  discard(): void {
    if (this.#data.run) this.#change({ run: null });
  }

  hostUpdated(): void {
    const { host, lifecycle, config } = this.#services;
    const { phase, session } = lifecycle.state.before ?? lifecycle.state;
    if (!config.options.keepRun) {
      this.#kept = undefined;
      return;
    }
    const run = session?.run;
    const isReplaced = run && run !== this.#kept?.run && !this.#kept?.run.over;
    if (this.#kept && !isReplaced) this.#update(this.#kept, phase !== 'playing');
    if (run === this.#kept?.run) return;
    this.#kept = session && this.#begin(session);
    // The title screen was rendered before the run that led to it was saved.
    if (!run) host.requestUpdate();
  }

  get #data(): KeptRunData {
    return this.#services.store.read(this.#format);
  }

  /** A new run takes the saved one's place. */
  #begin({ run, rules }: Session): Progress {
    const id = this.#ids.get(run);
    if (id) return { run, rules, id, savedAt: run.tick };
    const kept = { run, rules, id: randomSeed(), savedAt: 0 };
    this.#ids.set(run, kept.id);
    this.discard();
    this.#update(kept, true);
    return kept;
  }

  #update(kept: Progress, isStill: boolean): void {
    const { run, rules, id, savedAt } = kept;
    if (run.over) {
      if (savedAt > 0 && !kept.hasEnded) this.#markEnded(id);
      kept.hasEnded = true;
    } else if (run.tick - savedAt >= (isStill ? 1 : SAVE_EVERY_TICKS)) {
      kept.savedAt = run.tick;
      if (this.#data.ended.includes(id)) return;
      this.#change({ run: { id, replay: run.replay(), speed: rules.speed ?? 1 } });
    }
  }

  #markEnded(id: string): void {
    const { run, ended } = this.#data;
    // Another tab may have saved a run of its own since.
    this.#change({ ended: [...ended, id], ...(run?.id === id && { run: null }) });
  }

  #change(change: Partial<KeptRunData>): void {
    this.#services.store.save(this.#format, change);
  }
}
