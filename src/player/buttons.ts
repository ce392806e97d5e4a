import { html } from 'lit';
import { toProperty } from '../element/attributes.js';
import { ignoreHeldKey } from '../input/presses.js';
import { icon, PLAY_ICON } from '../element/icons.js';
import { requestOnClick, type RequestType } from './requests.js';
import type { Shell } from './shell.js';

const SPEAKER_ICON = 'M3 10v4h3l5 4V6l-5 4z';

/** A screen's one obvious button. */
export const mainButton = (shell: Shell, from: Element, type: RequestType, name: string, label = name) =>
  html`<button
    class="primary"
    part="button ${name}-button"
    @keydown=${ignoreHeldKey}
    @click=${requestOnClick(shell, from, type)}
  >
    ${icon(PLAY_ICON)}${shell.translator.text(label)}
  </button>`;

export function muteButton(shell: Shell, from: Element) {
  const { muted } = shell.config.options;
  return html`<button
    class="round"
    part="button mute-button"
    aria-label=${shell.translator.text('mute')}
    aria-pressed=${muted}
    @click=${requestOnClick(shell, from, 'mute-request', { muted: !muted })}
  >
    ${icon(SPEAKER_ICON + (muted ? 'M16 9.5l5 5M21 9.5l-5 5' : 'M15.5 10v4M20 7v10'))}
  </button>`;
}

/** Turns an on/off attribute on and off. */
export function switchButton(shell: Shell, from: Element, attribute: string) {
  const isOn = Reflect.get(shell.config.options, toProperty(attribute)) as boolean;
  return html`<button
    class="switch"
    part="button switch"
    aria-pressed=${isOn}
    @click=${requestOnClick(shell, from, 'config-request', { attribute, value: String(!isOn) })}
  >
    ${shell.translator.text(`setting.${attribute}`)}
  </button>`;
}
