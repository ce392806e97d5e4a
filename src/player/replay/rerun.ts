import type { RecordedAction, Replay } from '../../core/replay.js';
import type { Run } from '../../core/run.js';
import type { ActionSource } from '../run/playback.js';

/** A replay that is being played again. It steps its run unseen, or is the source for a playback that shows it. */
export class Rerun implements ActionSource {
  readonly run: Run;
  readonly #replay: Replay;
  #taken = 0;

  /** `run` is a new one, with the replay's seed and settings. */
  constructor(run: Run, replay: Replay) {
    this.run = run;
    this.#replay = replay;
  }

  /** A replay may stop before its run is over: the host ended it, or it was taken in mid-run. */
  get isDone(): boolean {
    return this.run.over || this.run.tick >= this.#replay.ticks;
  }

  get nextAction(): RecordedAction | undefined {
    return this.#replay.actions[this.#taken];
  }

  take(tick: number): RecordedAction[] {
    const first = this.#taken;
    while (this.nextAction?.tick === tick) this.#taken++;
    return this.#replay.actions.slice(first, this.#taken);
  }

  /** Plays one tick, of which nobody sees or hears anything. */
  step(): void {
    const { run } = this;
    if (this.isDone) return;
    run.watch(ignoreCue);
    for (const action of this.take(run.tick)) run.act(action);
    run.step(1);
  }
}

const ignoreCue = () => undefined;
