// Where the player stands: whether they may play, and what has become of their run.
import { html, nothing } from 'lit';
import { range } from '../../core/maths.js';
import { Refusal } from '../api.js';
import type { Screen } from './screen.js';

/** More than this are only counted, not drawn. */
const MOST_DOTS = 5;

/** When the contest opens, or else when it ends, on the player's own clock. */
export function scheduleText(screen: Screen): string | undefined {
  const { state, opens, closes } = screen.contest.terms ?? {};
  const textOf = (time: number) => screen.translator.date(time, { dateStyle: 'medium', timeStyle: 'short' });
  if (state === 'closed') return screen.text('closed');
  if (state === 'not-open') return screen.text('opens', { date: textOf(Date.parse(opens!)) });
  // A contest that closes at midnight ends on the day before.
  return closes ? screen.text('closes', { date: textOf(Date.parse(closes) - 1) }) : undefined;
}

/** Why Play is locked, if it is. */
export function lockText(screen: Screen, hasUnplayedTry: boolean): string | undefined {
  const { terms, failure, needsSignIn, triesLeft } = screen.contest;
  if (!terms) return failure ? screen.explain(failure) : screen.text('loading');
  if (terms.state !== 'open') return scheduleText(screen);
  if (needsSignIn) return screen.text('sign-in');
  return triesLeft === 0 && !hasUnplayedTry ? screen.text('no-tries') : undefined;
}

export function renderTries(screen: Screen, hasUnplayedTry: boolean) {
  const { terms, triesLeft, needsSignIn } = screen.contest;
  if (terms?.state !== 'open') return nothing;
  if (needsSignIn) return html`<p part="tries">${screen.text('sign-in')}</p>`;
  if (triesLeft === undefined) return nothing;
  const count = triesLeft || Number(hasUnplayedTry);
  const dots = range(terms.triesPerDay! > MOST_DOTS ? 0 : terms.triesPerDay!);
  return html`<p class="spread tries" part="tries">
    <span class="grow">${screen.text(count ? 'tries' : 'no-tries', { count })}</span>
    ${dots.map((index) => html`<i class=${index < count ? 'left' : ''}></i>`)}
  </p>`;
}

export interface Note {
  text: string;
  isProblem?: boolean;
  canRetry?: boolean;
}

/** What has become of the player's latest run. */
export function runNote(screen: Screen): Note | undefined {
  const { hasWaitingRun, needsSignIn, outbox, standing } = screen.contest;
  const { outcome } = standing;
  if (hasWaitingRun) {
    if (needsSignIn) return { text: screen.text('waiting-sign-in'), isProblem: true };
    // It does not flicker at each retry.
    return outbox.hasFailed
      ? { text: screen.text('waiting'), canRetry: true }
      : { text: screen.text('sending') };
  }
  if (outcome instanceof Refusal) {
    return { text: screen.text('refused', { reason: screen.explain(outcome) }), isProblem: true };
  }
  return outcome?.rank ? { text: screen.text('rank', { rank: outcome.rank }) } : undefined;
}

export const renderNote = (screen: Screen, { text, isProblem, canRetry }: Note, retry: () => void) =>
  html`<p class="note ${isProblem ? 'problem' : ''}" part=${isProblem ? 'note error' : 'note'}>
    ${text}${canRetry ? screen.button('retry', retry) : nothing}
  </p>`;

export function renderStatus(screen: Screen) {
  const { contest, confirmation } = screen;
  const { terms, failure, hasBadLink, standing } = contest;
  const ofRun = runNote(screen);
  const prize = standing.outcome instanceof Refusal ? undefined : standing.outcome?.prize;
  const notes: (Note | false | undefined)[] = [
    ofRun,
    failure && !ofRun?.canRetry && { text: screen.explain(failure), isProblem: true, canRetry: true },
    !terms && !failure && { text: screen.text('loading') },
    hasBadLink && { text: screen.text('link-invalid'), isProblem: true },
    confirmation && { text: screen.text(confirmation) },
  ];
  const retry = () => {
    void screen.focus('h2');
    void contest.refresh();
  };
  return html`<section role="status">
    ${notes.map((note) => (note ? renderNote(screen, note, retry) : nothing))}
    ${prize ? html`<p class="unseen">${screen.text('won', { prize: prize.text })}</p>` : nothing}
  </section>`;
}
