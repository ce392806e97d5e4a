// The one owner of a game element's phase. It has no DOM: lifecycle.ts does what each move entails.
import type { Phase } from '../core/simulation.js';

/** Every phase but `ready` has a session. Each move makes a new state, so an old one can be told by its identity. */
export type State<Session> =
  | { readonly phase: 'ready'; readonly session?: undefined }
  | { readonly phase: Exclude<Phase, 'ready'>; readonly session: Session };

/** The moves within a run. `start` and `reset` can be made from any phase. */
const MOVES = {
  pause: { from: ['playing'], to: 'paused' },
  resume: { from: ['paused'], to: 'playing' },
  end: { from: ['playing', 'paused'], to: 'over' },
} as const;

export type Move = keyof typeof MOVES;

export class PhaseMachine<Session> {
  #state: State<Session> = { phase: 'ready' };

  get state(): State<Session> {
    return this.#state;
  }

  start(session: Session): void {
    this.#state = { phase: 'playing', session };
  }

  reset(): void {
    this.#state = { phase: 'ready' };
  }

  can(move: Move): boolean {
    return MOVES[move].from.some((phase) => phase === this.#state.phase);
  }

  /** Returns the session that moved. Where the move makes no sense, it returns nothing and changes nothing. */
  move(move: Move): Session | undefined {
    if (!this.can(move)) return undefined;
    const session = this.#state.session as Session;
    this.#state = { phase: MOVES[move].to, session };
    return session;
  }
}
