import type { Replay } from '../core/replay.js';
import type { Refusal, TicketAnswer } from './api.js';
import type { Contest } from './contest.js';
import { randomId, type OpenTry } from './saved.js';

/** The time to start a run, and to send it. */
const MARGIN_SECONDS = 10;

/** A try that the server has granted. */
export interface Ticket extends Pick<TicketAnswer, 'ticket' | 'seed' | 'expires'> {
  player: string;
  key: string;
}

/**
 * A player's tries, from Play to the end of the run. A try is saved before it is asked for, and the same one is
 * asked for until some of it has been played. So neither a lost answer nor a reload costs one.
 */
export class Tries {
  readonly #contest: Contest;

  constructor(contest: Contest) {
    this.#contest = contest;
  }

  /** One that the server may have counted, but that the player has had nothing of. */
  get unplayed(): OpenTry | undefined {
    return this.#own.find(({ played }) => !played);
  }

  /** The ticket of a run that was left in the middle, while it is still good. */
  get unfinished(): Ticket | undefined {
    const { player, key, played } = this.#own.find((open) => open.played) ?? {};
    return played && this.#secondsLeft(played) > 0 ? { player: player!, key: key!, ...played } : undefined;
  }

  /** Rejects with a {@link Refusal}. */
  async take(): Promise<Ticket> {
    const player = await this.#contest.enter();
    const { unplayed } = this;
    if (unplayed) {
      const ticket = await this.#ask(unplayed);
      const needed = Number(this.#contest.terms!.settings.timeLimit) + MARGIN_SECONDS;
      if (this.#secondsLeft(ticket) > needed) return ticket;
      this.#drop(ticket.key);
    }
    return this.#ask({ player, key: randomId() });
  }

  /** The game keeps only one run, so a new one is the end of any that was left. */
  begun({ player, key }: Ticket): void {
    const drop = (open: OpenTry) => open.player === player && open.key !== key && !!open.played;
    this.#contest.saved.change('tries', { drop });
  }

  /** Call this once the game has kept some of the run. */
  played({ player, key, ...played }: Ticket): void {
    // Another tab may have finished it.
    if (this.#contest.saved.data.tries.some((open) => open.key === key)) {
      this.#save({ player, key, played });
    }
  }

  finished({ player, key, ticket }: Ticket, replay: Replay): void {
    this.#contest.outbox.add(player, ticket, replay);
    this.#drop(key);
  }

  get #own(): OpenTry[] {
    const { saved, player } = this.#contest;
    return saved.data.tries.filter((open) => open.player === player);
  }

  #secondsLeft({ expires }: Pick<Ticket, 'expires'>): number {
    return (Date.parse(expires) - this.#contest.now) / 1000;
  }

  async #ask({ player, key }: OpenTry): Promise<Ticket> {
    const contest = this.#contest;
    this.#save({ player, key });
    try {
      const answer = await contest.request<TicketAnswer>('POST', '/tickets', { player, key });
      const { ticket, seed, expires, triesLeft } = answer;
      contest.usedTry(triesLeft);
      return { player, key, ticket, seed, expires };
    } catch (error) {
      if ((error as Refusal).isFinal) {
        this.#drop(key);
        // The page is out of date: the contest has closed, or another device has used the tries.
        void contest.refresh();
      }
      throw error;
    }
  }

  #save(open: OpenTry): void {
    this.#contest.saved.change('tries', { drop: ({ key }) => key === open.key, add: open });
  }

  #drop(key: string): void {
    this.#contest.saved.change('tries', { drop: (open) => open.key === key });
  }
}
