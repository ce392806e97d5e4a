import type { AchievementDetail, GameOverDetail, RunEvent, ScoreDetail } from '../../core/events.js';
import type { Emitter } from '../../element/events.js';
import type { Records, RunRules } from '../../storage/records.js';
import type { Translator } from '../../text/translator.js';
import type { Notices } from './notices.js';
import type { Listener } from './playback.js';
import type { Tutorial } from './tutorial.js';

/** A screen reader hears the score at most this often, in game seconds. */
const SCORE_INTERVAL = 4;

/** How a run ended. */
export interface Outcome extends GameOverDetail {
  /** A message key. */
  heading: string;
  isNewBest: boolean;
  /** The ids of those earned in this run. */
  achievements: string[];
}

export interface ReporterOptions {
  rules: RunRules;
  records: Records;
  notices: Notices;
  tutorial: Tutorial;
  translator: Translator;
  events: Emitter;
  /** The ids of the achievements that the run had earned before it was restored. */
  earned: string[];
  /** In a race, what the rival ends with. */
  rivalScore?: number;
  /** Whether the page uses `game-speed` or `assists`. For one that does not, the events are those of a headless run. */
  hasSpeed(): boolean;
  headingOf?(result: GameOverDetail): string | undefined;
  /** Called before each event goes to the page. */
  onEvent(): void;
  /** Called before `game-over` goes to the page. */
  onEnd(outcome: Outcome): void;
}

/** The listener of a played run. It passes each event on: to the saved records, the live region and the page. */
export class Reporter implements Listener {
  readonly #options: ReporterOptions;
  readonly #earned: string[];
  /** For each speed, the best score before this run saved any of its own. */
  readonly #bestBefore = new Map<number | undefined, number>();
  #scoreSaidAt = -SCORE_INTERVAL;

  constructor(options: ReporterOptions) {
    this.#options = options;
    this.#earned = options.earned;
  }

  report(event: RunEvent): void {
    const { notices, translator, events, onEvent } = this.#options;
    const { type, ...detail } = event;
    onEvent();
    switch (event.type) {
      case 'score':
        this.#onScore(event);
        break;
      case 'damage':
        notices.announce(translator.text('announce.damage', { health: event.health }));
        break;
      case 'achievement':
        Object.assign(detail, this.#onAchievement(event));
        break;
      case 'game-over':
        Object.assign(detail, this.#onGameOver(event));
        break;
    }
    events.emitInTurn(type, detail);
  }

  /** Saves the score so far, for a run that may never end. */
  keepScore(score: number): void {
    const { rules, records } = this.#options;
    const best = records.bestUnder(rules);
    if (score <= best) return;
    if (!this.#bestBefore.has(rules.speed)) this.#bestBefore.set(rules.speed, best);
    records.saveScore(rules, score);
  }

  #onScore({ score, time, cause }: ScoreDetail): void {
    const { tutorial, notices, translator } = this.#options;
    tutorial.note('causes', cause);
    if (time < this.#scoreSaidAt + SCORE_INTERVAL) return;
    this.#scoreSaidAt = time;
    notices.announce(translator.text('announce.score', { score }));
  }

  /** Returns what only an element can know of it. */
  #onAchievement({ id }: AchievementDetail): Pick<AchievementDetail, 'name' | 'first'> {
    const { records, notices, translator } = this.#options;
    const name = translator.text(`achievement.${id}`);
    const first = !records.achievements.includes(id);
    records.saveAchievement(id);
    this.#earned.push(id);
    if (first) notices.show(translator.text('earned', { name }));
    return { name, first };
  }

  #onGameOver(detail: GameOverDetail): Pick<GameOverDetail, 'best' | 'speed' | 'rival'> {
    const { rules, records, notices, translator, rivalScore, hasSpeed, headingOf, onEnd } = this.#options;
    const { score, reason, stats } = detail;
    const { speed = 1 } = rules;
    const stored = records.bestUnder(rules);
    const best = Math.max(stored, score);
    const isNewBest = score === best && score > (this.#bestBefore.get(rules.speed) ?? stored);
    records.saveScore(rules, score);
    const heading = headingOf?.(detail) ?? `over.${reason}`;
    // The sentence brings its own full stop.
    const headingText = translator.text(heading).replace(/\s?[.!。！]$/, '');
    notices.announce(translator.text('announce.over', { heading: headingText, score, best }));
    // The statistics are copied, since the page's listeners may change theirs.
    onEnd({ ...detail, best, speed, heading, stats: { ...stats }, isNewBest, achievements: this.#earned });
    return {
      best,
      ...((speed < 1 || hasSpeed()) && { speed }),
      ...(rivalScore !== undefined && { rival: { score: rivalScore } }),
    };
  }
}
