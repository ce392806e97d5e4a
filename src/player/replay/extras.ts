// What replays add to the title screen and to the result.
import { html, nothing } from 'lit';
import { icon } from '../../graphics/icons.js';
import { onClick } from '../../input/presses.js';
import type { Translator } from '../../text/translator.js';
import type { Session } from '../run/session.js';
import { requestOnClick, type Screen } from '../screens/buttons.js';
import type { TitleExtras } from '../screens/title-screen.js';
import type { Challenge } from './challenge.js';

const EYE_ICON = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10.5a1.5 1.5 0 1 0 .01 0';
const FLAG_ICON = 'M6 21V4h13l-3 4.5 3 4.5H6';

export interface TitleModel {
  challenge: Challenge;
  /** The message key of a refusal. */
  refusal?: string;
  offersKeptRun: boolean;
  watch(): void;
  skip(): void;
}

export const watchButton = ({ translator }: Screen, watch: () => void) =>
  html`<button class="pictured" part="button watch-button" @click=${onClick(watch)}>
    ${icon(EYE_ICON, 'line')}<span>${translator.text('watch')}</span>
  </button>`;

const carryOnButton = (screen: Screen) =>
  html`<button
    part="button carry-on-button"
    @click=${requestOnClick(screen, { type: 'start-request', resumed: true })}
  >
    ${screen.translator.text('carry-on')}
  </button>`;

function renderNote(translator: Translator, { challenge, refusal }: TitleModel, canRace: boolean) {
  if (refusal) {
    return html`<p class="start-error note" part="error" role="alert">${translator.text(refusal)}</p>`;
  }
  if (!challenge.recording) return undefined;
  const { score } = challenge.recording.played;
  const text = translator.text(canRace ? 'challenge.beat' : 'challenge.watch-only', { score });
  return html`<p class="pill note ${canRace ? 'race' : ''}" part="challenge" role="status">
    ${canRace ? icon(FLAG_ICON) : nothing}${text}
  </p>`;
}

export function titleExtras(screen: Screen, model: TitleModel): TitleExtras {
  const { translator } = screen;
  const { challenge, offersKeptRun, watch, skip } = model;
  const { recording, rules, canBeSkipped } = challenge;
  const skipButton = html`<button class="switch" part="button skip-button" @click=${onClick(skip)}>
    ${translator.text('challenge.skip')}
  </button>`;
  return {
    note: renderNote(translator, model, !!rules),
    buttons: [
      offersKeptRun ? carryOnButton(screen) : nothing,
      recording ? watchButton(screen, watch) : nothing,
    ],
    race: rules && { rules, menu: canBeSkipped ? skipButton : nothing },
  };
}

/** Who won a race. */
export function renderVerdict({ translator }: Screen, { run, plan: { rival } }: Session) {
  if (!rival) return nothing;
  const score = rival.finalScore;
  const outcome = run.score > score ? 'won' : 'lost';
  const text = translator.text(`race.${run.score === score ? 'tied' : outcome}`, { score });
  return html`<p class="verdict ${outcome}" part="verdict" role="alert">${icon(FLAG_ICON)}${text}</p>`;
}
