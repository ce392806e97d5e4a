import { html, nothing } from 'lit';
import { range } from '../../core/maths.js';
import type { Values } from '../../core/settings.js';
import { toAttribute } from '../../element/attributes.js';
import { icon, ICONS } from '../../graphics/icons.js';
import { labelFor } from '../../text/label.js';
import type { Translator } from '../../text/translator.js';
import type { NextPick } from '../definition.js';
import type { Result, Session } from '../run/session.js';
import { plainButton, type Screen } from './buttons.js';
import { revealFocus } from './listeners.js';
import { renderShare } from './share.js';
import { startButton, startError } from './start-button.js';

/** What sharing, watching and a race add. */
export interface ResultExtras {
  /** Who won. */
  verdict: unknown;
  buttons: unknown;
  /** The link that challenges a friend to this run. */
  link?: Promise<string | undefined>;
}

/** `steps()` in play.css has the same number. */
const COUNT_STEPS = 20;

function renderSummary(translator: Translator, result: Result, verdict: unknown) {
  const { heading, score, best, isNewBest, countsUp, speed = 1 } = result;
  // The styles run these past, a line at a time, so that counting up needs no timer.
  const counting = range(COUNT_STEPS).map((step) =>
    translator.number(Math.round(score * (1 - (1 - step / COUNT_STEPS) ** 2))),
  );
  const speedText = translator.text('game-speed.result', {
    speed: translator.number(speed, { style: 'percent' }),
  });
  const record = html`${icon(ICONS.star)}${translator.text('new-best')}`;
  return html`<div class="summary">
    <h2 id="result" part="heading">${translator.text(heading)}</h2>
    <p class="final" part="final-score" data-count=${countsUp && score ? counting.join('\n') : nothing}>
      <span class="unseen">${`${translator.text('score')} `}</span>${translator.number(score)}
    </p>
    ${verdict}
    <p class=${isNewBest ? 'record' : ''} part="final-best">
      ${isNewBest ? record : `${translator.text('best')} ${translator.number(best)}`}
    </p>
    ${speed < 1 ? html`<small part="final-speed">${speedText}</small>` : nothing}
  </div>`;
}

function renderStats(translator: Translator, { shownStats, stats, time }: Result) {
  const textOf = (key: string) => {
    if (key === 'time') return translator.clock(Math.floor(time));
    return translator.number(stats[key] ?? 0, key === 'accuracy' ? { style: 'percent' } : {});
  };
  const renderStat = (key: string) =>
    html`<div>
      <dt>${translator.find(`stat.${key}`) ?? labelFor(key)}</dt>
      <dd>${textOf(key)}</dd>
    </div>`;
  return html`<dl part="stats">${shownStats.map(renderStat)}</dl>`;
}

function renderAchievements(translator: Translator, { achievements }: Result) {
  if (!achievements.length) return nothing;
  const renderAchievement = (id: string) =>
    html`<li part="achievement">${icon(ICONS.star)}<span>${translator.text(`achievement.${id}`)}</span></li>`;
  return html`<ul class="row">
    ${achievements.map(renderAchievement)}
  </ul>`;
}

function renderNextGoal(translator: Translator, { nextGoal }: Result) {
  if (!nextGoal) return nothing;
  const { id, count, needed } = nextGoal;
  const name = translator.text('next-goal', { name: translator.text(`achievement.${id}`) });
  return html`<p class="next-goal" part="next-goal" .style=${`--progress:${count / needed}`}>
    ${name} &middot; <small>${translator.text(`goal.${id}`, { count, needed })}</small>
  </p>`;
}

/** CSS cannot tell whether a slot has content. */
function markIfFilled({ currentTarget }: Event): void {
  const slot = currentTarget as HTMLSlotElement;
  slot.parentElement!.classList.toggle('filled', slot.assignedElements().length > 0);
}

/** Which of its two start buttons was pressed last, for each result that has two. */
const lastPressed = new WeakMap<Result, 'next' | 'again'>();

/** Next city or its like, which changes a pick and starts again with a request for each, and then Play again. */
function renderNextAndAgain(screen: Screen, session: Session, { name, value }: NextPick) {
  const result = session.result!;
  const attribute = toAttribute(name);
  const pick = (choice: unknown) =>
    screen.request({ type: 'config-request', attribute, value: String(choice) });
  const isAgain = lastPressed.get(result) === 'again';

  function prepareNext(): boolean {
    const isChanged = pick(value);
    if (isChanged) lastPressed.set(result, 'next');
    return isChanged;
  }

  function prepareAgain(): boolean {
    // The other button changed the pick, but the page did not let its run start.
    if (lastPressed.get(result) === 'next' && !pick((session.plan.rules.settings as Values)[name])) {
      return false;
    }
    lastPressed.set(result, 'again');
    return true;
  }

  const next = { name: `next-${attribute}`, label: `${attribute}.next`, isPrimary: true };
  return html`${startButton(screen, { ...next, isQuiet: isAgain, prepare: prepareNext })}
  ${startButton(screen, { name: 'play-again', isQuiet: !isAgain, prepare: prepareAgain })}`;
}

/** `pickable` names the settings that the host has left to the player. */
export function renderGameOverScreen(
  screen: Screen,
  session: Session,
  pickable: string[],
  extras?: ResultExtras,
) {
  const { translator } = screen;
  const result = session.result!;
  const next = result.nextPick && pickable.includes(result.nextPick.name) ? result.nextPick : undefined;
  const startButtons = next
    ? renderNextAndAgain(screen, session, next)
    : startButton(screen, { name: 'play-again', isPrimary: true });
  return html`<div class="screen" @focusin=${revealFocus}>
    <div class="panel result" part="panel game-over-panel" role="dialog" aria-labelledby="result">
      ${renderSummary(translator, result, extras?.verdict)}
      <div class="details">
        <slot name="game-over" @slotchange=${markIfFilled}></slot>
        ${renderStats(translator, result)}${renderAchievements(translator, result)}${renderNextGoal(translator, result)}
      </div>
      <div class="row actions ${extras?.buttons ? 'crowded' : ''}">
        ${startError(screen)}${startButtons}${plainButton(screen, { type: 'reset-request' }, 'menu')}
        ${extras?.buttons}${result.canShare || extras?.link ? renderShare(screen, session, extras?.link) : nothing}
      </div>
    </div>
  </div>`;
}
