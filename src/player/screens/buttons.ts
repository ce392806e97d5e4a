// A screen never changes the game. It shows what it is given, and its buttons send the player's requests up to the game.
import { html } from 'lit';
import { toAttribute } from '../../element/attributes.js';
import { icon, ICONS } from '../../graphics/icons.js';
import type { Images } from '../../graphics/images.js';
import { ignoreHeldKey, onClick } from '../../input/presses.js';
import type { Translator } from '../../text/translator.js';
import type { Options } from '../attributes.js';
import type { StartFailure } from '../start-gate.js';

/** Something that the player asks for, as its event's type and the rest of its `detail`. */
export type PlayerRequest =
  | { type: 'start-request'; resumed?: true }
  | { type: 'pause-request' | 'resume-request' | 'reset-request' }
  | { type: 'mute-request'; muted: boolean }
  | { type: 'config-request'; attribute: string; value: string }
  | { type: 'share-request'; text: string };

/** What any screen is given. */
export interface Screen {
  translator: Translator;
  images: Images;
  /** What stands between the player and a new run. `locked` is the host's text, if it gave one. */
  start: { isBusy: boolean; locked: boolean | string; failure?: StartFailure };
  /** Returns whether it was granted, which it is unless the page cancels it. */
  request(request: PlayerRequest): boolean;
  /** Shows what the controls do in a mode. */
  openControls(mode: string, click: MouseEvent): void;
}

const SPEAKER_ICON = 'M3 10v4h3l5 4V6l-5 4z';
const CROSS_ICON = 'M16 9.5l5 5M21 9.5l-5 5';
const WAVES_ICON = 'M15.5 10v4M20 7v10';
const NOTE_ICON = 'M8 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0V3l4 2-4 .5';
const GAMEPAD_ICON =
  'M7 5h10c4 0 5 8 5 11 0 4-4 4-6 0H8c-2 4-6 4-6 0 0-3 1-11 5-11zM7 10.5h2M8 9.5v2M16 10.5h0';

/** A click listener that sends a request. */
export const requestOnClick = (screen: Screen, request: PlayerRequest) =>
  onClick(() => screen.request(request));

/** A screen's one obvious button. `name` gives its part and its message. */
export const primaryButton = (screen: Screen, request: PlayerRequest, name: string) =>
  html`<button
    class="primary"
    part="button ${name}-button"
    @keydown=${ignoreHeldKey}
    @click=${requestOnClick(screen, request)}
  >
    ${icon(ICONS.play)}${screen.translator.text(name)}
  </button>`;

export const plainButton = (screen: Screen, request: PlayerRequest, name: string) =>
  html`<button part="button ${name}-button" @click=${requestOnClick(screen, request)}>
    ${screen.translator.text(name)}
  </button>`;

export const muteButton = (screen: Screen, muted: boolean) =>
  html`<button
    class="round"
    part="button mute-button"
    aria-label=${screen.translator.text('mute')}
    aria-pressed=${muted}
    @click=${requestOnClick(screen, { type: 'mute-request', muted: !muted })}
  >
    ${icon(SPEAKER_ICON + (muted ? CROSS_ICON : WAVES_ICON))}
  </button>`;

export const musicButton = (screen: Screen, isOn: boolean) =>
  html`<button
    class="round music"
    part="button music-button"
    aria-label=${screen.translator.text('setting.music')}
    aria-pressed=${isOn}
    @click=${requestOnClick(screen, { type: 'config-request', attribute: 'music', value: String(!isOn) })}
  >
    ${icon(NOTE_ICON + (isOn ? WAVES_ICON : CROSS_ICON))}
  </button>`;

export const controlsButton = (screen: Screen, mode: string) =>
  html`<button
    class="round opens-controls"
    part="button controls-button"
    aria-label=${screen.translator.text('controls')}
    aria-haspopup="dialog"
    @keydown=${ignoreHeldKey}
    @click=${onClick((click) => screen.openControls(mode, click))}
  >
    ${icon(GAMEPAD_ICON)}
  </button>`;

/** A button for each of a game's on/off attributes. */
export function switchButtons(screen: Screen, names: string[] | undefined, options: Options) {
  return names?.map((name) => {
    const attribute = toAttribute(name);
    const isOn = options[name] === true;
    return html`<button
      class="switch"
      part="button switch"
      aria-pressed=${isOn}
      @click=${requestOnClick(screen, { type: 'config-request', attribute, value: String(!isOn) })}
    >
      ${screen.translator.text(`setting.${attribute}`)}
    </button>`;
  });
}
