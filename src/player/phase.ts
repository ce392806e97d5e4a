// The one owner of a game element's phase. It has no DOM: lifecycle.ts does what each move entails.
import type { Phase } from '../core/simulation.js';

/** The phases of the player's own game. All but `ready` have a session. */
type OwnState<Session> = { readonly viewer?: undefined; readonly before?: undefined } & (
  | { readonly phase: 'ready'; readonly session?: undefined }
  | { readonly phase: Exclude<Phase, 'ready' | 'watching'>; readonly session: Session }
);

/** Each move makes a new state, so an old one can be told by its identity. */
export type State<Session, Viewer> =
  | OwnState<Session>
  | {
      readonly phase: 'watching';
      readonly viewer: Viewer;
      /** What closing the viewer goes back to. */
      readonly before: OwnState<Session>;
      readonly session?: undefined;
    };

/** The moves within a run. `start` and `reset` can be made from any phase. */
const MOVES = {
  pause: { from: ['playing'], to: 'paused' },
  resume: { from: ['paused'], to: 'playing' },
  end: { from: ['playing', 'paused'], to: 'over' },
} as const;

export type Move = keyof typeof MOVES;

export class PhaseMachine<Session, Viewer> {
  #state: State<Session, Viewer> = { phase: 'ready' };

  get state(): State<Session, Viewer> {
    return this.#state;
  }

  start(session: Session): void {
    this.#state = { phase: 'playing', session };
  }

  reset(): void {
    this.#state = { phase: 'ready' };
  }

  /** Returns false, and changes nothing, while a run is playing or another replay is watched. */
  watch(viewer: Viewer): boolean {
    const before = this.#state;
    if (before.phase === 'playing' || before.phase === 'watching') return false;
    this.#state = { phase: 'watching', viewer, before };
    return true;
  }

  /** Goes back to the phase before, and returns the viewer, if there was one. */
  stopWatching(): Viewer | undefined {
    const { viewer, before } = this.#state;
    if (before) this.#state = { ...before };
    return viewer;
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
