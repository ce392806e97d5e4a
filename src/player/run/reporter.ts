import type { RunEvent } from '../../core/events.js';
import { bestKey } from '../../storage/records.js';
import type { Shell } from '../shell.js';
import type { Session } from './session.js';

/** A screen reader hears the score at most this often, in game seconds. */
const SCORE_PAUSE = 4;

/** Passes a run's events on: to the saved records, to the live region and to the page. */
export class Reporter {
  readonly #shell: Shell;
  readonly #session: Session;
  readonly #earned: string[] = [];
  #scoreSaidAt = -SCORE_PAUSE;

  constructor(shell: Shell, session: Session) {
    this.#shell = shell;
    this.#session = session;
  }

  report(event: RunEvent): void {
    const { records, translator } = this.#shell;
    const session = this.#session;
    if (event.type === 'score') {
      if (session.showsHint) records.save({ choices: { taught: true } });
      session.showsHint = false;
      if (event.time >= this.#scoreSaidAt + SCORE_PAUSE) {
        this.#scoreSaidAt = event.time;
        session.notices.announce(translator.text('announce.score', { score: event.score }));
      }
    } else if (event.type === 'damage') {
      session.notices.announce(translator.text('announce.damage', { health: event.health }));
    } else if (event.type === 'achievement') {
      event.name = translator.text(`achievement.${event.id}`);
      event.first = !records.data.achievements.includes(event.id);
      records.save({ achievements: [event.id] });
      this.#earned.push(event.id);
      if (event.first) session.notices.show(translator.text('earned', { name: event.name }));
    } else {
      const key = bestKey(this.#shell.game, session.resolved);
      const before = records.data.best[key] ?? 0;
      const { score, reason, stats } = event;
      const best = (event.best = Math.max(before, score));
      records.save({ best: { [key]: best } });
      // The sentence brings its own full stop.
      const heading = translator.text(`over.${reason}`).replace(/[.!]$/, '');
      session.notices.announce(translator.text('announce.over', { heading, score, best }));
      session.conclude({
        ...event,
        stats: { ...stats },
        isNewBest: score > before,
        achievements: this.#earned,
      });
    }
    const { type, ...detail } = event;
    this.#shell.emit(type, detail);
  }
}
