// Play, Restart, Play again and their like, which the page can keep waiting or lock.
import { html, nothing } from 'lit';
import { icon, ICONS } from '../../graphics/icons.js';
import { ignoreHeldKey, onClick } from '../../input/presses.js';
import type { Screen } from './buttons.js';

const BUSY_ICON = 'M12 3a9 9 0 1 0 9 9';
const LOCK_ICON = 'M6 12h12v8H6zM8 11V8a4 4 0 0 1 8 0v3';

export interface StartButton {
  /** Gives its part, and its message unless there is a `label`. */
  name: string;
  label?: string;
  isPrimary?: boolean;
  /** For the second of two on a screen, which leaves it to the other to say that the start is busy or locked. */
  isQuiet?: boolean;
  /** Called ahead of the request, which is sent only if this returns true. */
  prepare?(): boolean;
}

function faceOf({ translator, start }: Screen, { name, label = name, isPrimary, isQuiet }: StartButton) {
  const button = { part: `button ${name}-button`, kind: isPrimary ? 'primary' : '' };
  if (start.isBusy && !isQuiet) {
    return { ...button, symbol: icon(BUSY_ICON, 'spinner'), text: translator.text('loading') };
  }
  if (start.locked && !start.isBusy) {
    const text = start.locked === true ? translator.text('locked') : start.locked;
    return { part: 'locked', kind: 'locked', symbol: icon(LOCK_ICON), text };
  }
  return { ...button, symbol: isPrimary ? icon(ICONS.play) : nothing, text: translator.text(label) };
}

/** It is one element in every state, and never `disabled`, so that it keeps the player's focus. */
export function startButton(screen: Screen, button: StartButton) {
  const { isBusy, locked } = screen.start;
  const { part, kind, symbol, text } = faceOf(screen, button);
  if (kind === 'locked' && button.isQuiet) return nothing;
  const isDisabled = isBusy || locked !== false;
  const press = () => {
    const isPrepared = isDisabled || (button.prepare?.() ?? true);
    if (isPrepared) screen.request({ type: 'start-request' });
  };
  return html`<button
    class=${kind}
    part=${isBusy ? `${part} busy` : part}
    aria-busy=${isBusy ? 'true' : nothing}
    aria-disabled=${isDisabled ? 'true' : nothing}
    @keydown=${ignoreHeldKey}
    @click=${onClick(press)}
  >
    ${symbol}${text}
  </button>`;
}

/** Why the last press started no run. */
export function startError({ translator, start: { failure, locked } }: Screen) {
  // A page that locks the game may well reject with the same words.
  if (!failure || failure.message === locked) return nothing;
  const text = failure.message || translator.text('start-failed');
  return html`<p class="start-error" part="error" role="alert">${text}</p>`;
}
