// The Controls panel: what the device in use can do, and with `assists` what the player may change. A download of its own.
import { html, nothing } from 'lit';
import { clamp } from '../../core/maths.js';
import { claimKey } from '../../element/contain.js';
import { icon } from '../../graphics/icons.js';
import type { InputBinding } from '../../input/inputs.js';
import { ignoreHeldKey, onClick } from '../../input/presses.js';
import type { Translator } from '../../text/translator.js';
import type { Configuration } from '../configuration.js';
import type { Gameplay } from '../definition.js';
import { requestOnClick, type Screen } from '../screens/buttons.js';
import type { Bindings } from './bindings.js';

export { default as styles } from './controls-panel.css?inline';

const MINUS_ICON = 'M6 12h12';
const PLUS_ICON = 'M6 12h12M12 6v12';
/** In percent. */
const SPEED_STEP = 10;

type Device = 'keyboard' | 'touch' | 'gamepad';

export interface ControlsPanelModel {
  config: Configuration;
  bindings: Bindings;
  /** That of the mode which is chosen or being played. */
  gameplay: Gameplay;
  /** Whether a finger opened it. */
  isByTouch: boolean;
  /** Whether it lies over the game. */
  isInside: boolean;
  close(): void;
}

/** What to press for an input: the names of keys or buttons, or a touch button's picture. */
function capsFor(
  { keys, gamepad = [], button }: InputBinding,
  device: Device,
  model: ControlsPanelModel,
): unknown[] {
  const { bindings, config } = model;
  if (device === 'keyboard') return keys.map((code) => bindings.nameOfKey(code));
  if (device === 'gamepad') return gamepad.map((name) => bindings.gamepad!.legendOf(name));
  return button && config.showsPad ? [icon(button.icon)] : [];
}

function pauseCaps(
  translator: Translator,
  device: Device,
  { bindings, gameplay }: ControlsPanelModel,
): string[] {
  if (device === 'touch') return [];
  if (device === 'gamepad') return [translator.text('gamepad.start')];
  const isPTaken = Object.values(bindings.inputsOf(gameplay)).some(({ keys }) => keys.includes('KeyP'));
  return [translator.text('key.escape'), ...(isPTaken ? [] : ['P'])];
}

function renderInputs(translator: Translator, device: Device, model: ControlsPanelModel) {
  const rows = Object.entries(model.bindings.inputsOf(model.gameplay)).map(([name, binding]) => ({
    // An input with a touch button has its name there.
    label: translator.find(`input.${name}`) ?? translator.text(`pad.${name}`),
    caps: capsFor(binding, device, model),
  }));
  const shown = [
    ...rows,
    { label: translator.text('pause'), caps: pauseCaps(translator, device, model) },
  ].filter(({ caps }) => caps.length);
  if (!shown.length) return nothing;
  return html`<ul class="inputs">
    ${shown.map(
      ({ label, caps }) =>
        html`<li part="input">
          <span>${`${label} `}</span
          >${caps.map((cap) => html`<kbd class="cap" dir="auto">${cap}</kbd>${' '}`)}
        </li>`,
    )}
  </ul>`;
}

/** What a pointer or a stick does, in the mode's own words or else the game's. */
function renderGesture(translator: Translator, device: Device, { bindings, gameplay }: ControlsPanelModel) {
  const gesture = device === 'gamepad' ? 'stick' : 'pointer';
  const message = [gameplay.instructions, 'instructions']
    .map((stem) => `${stem}.${gesture}`)
    .find((key) => translator.find(key) !== undefined);
  return message ? html`<p>${bindings.describe(gameplay, message)}</p>` : nothing;
}

function renderMenuButtons(translator: Translator, { bindings: { gamepad } }: ControlsPanelModel) {
  const blanks = { choose: gamepad!.legendOf('a'), back: gamepad!.legendOf('b') };
  return html`<p>${translator.text('controls.menus', blanks)}</p>`;
}

function renderAim(screen: Screen, config: Configuration) {
  const { translator } = screen;
  const renderChoice = (value: string) =>
    html`<button
      part="button choice ${value === config.options.aim ? 'chosen' : ''}"
      aria-pressed=${value === config.options.aim}
      @click=${requestOnClick(screen, { type: 'config-request', attribute: 'aim', value })}
    >
      ${translator.text(`aim.${value}`)}
    </button>`;
  return html`<div class="assist" part="control" role="group" aria-labelledby="aim-label">
    <span id="aim-label">${translator.text('setting.aim')}</span>
    <div class="pill options">${config.choicesFor('aim')!.map(renderChoice)}</div>
  </div>`;
}

/** Two buttons, since a slider would need a drag. */
function renderSpeed(screen: Screen, config: Configuration) {
  const { translator } = screen;
  const { gameSpeed } = config.options;
  const { min, max } = config.table.gameSpeed!;
  const percent = Math.round(gameSpeed * 100);
  const renderStep = (name: string, outline: string, steps: number) => {
    const to = clamp(steps * SPEED_STEP, min! * 100, max! * 100);
    const change = () => screen.request({ type: 'config-request', attribute: 'game-speed', value: `${to}%` });
    // Never `disabled`, so that it keeps the player's focus.
    return html`<button
      part="button choice"
      aria-label=${translator.text(`game-speed.${name}`)}
      aria-disabled=${to === percent}
      @click=${onClick(() => to === percent || change())}
    >
      ${icon(outline)}
    </button>`;
  };
  return html`<div
      class="assist"
      part="control"
      role="group"
      aria-labelledby="speed-label"
      aria-describedby="speed-note"
    >
      <span id="speed-label">${translator.text('setting.game-speed')}</span>
      <div class="pill options">
        ${renderStep('slower', MINUS_ICON, Math.ceil(percent / SPEED_STEP) - 1)}
        <output>${translator.number(gameSpeed, { style: 'percent' })}</output>
        ${renderStep('faster', PLUS_ICON, Math.floor(percent / SPEED_STEP) + 1)}
      </div>
    </div>
    <p id="speed-note">${translator.text('game-speed.note')}</p>`;
}

const renderAssists = (screen: Screen, config: Configuration) =>
  html`<div class="assists">
    ${config.table.aim ? renderAim(screen, config) : nothing}${renderSpeed(screen, config)}
  </div>`;

export function renderControlsPanel(screen: Screen, model: ControlsPanelModel) {
  const { translator } = screen;
  const { config, bindings, isByTouch, isInside, close } = model;
  const pointing = isByTouch ? 'touch' : 'keyboard';
  const device = bindings.usesGamepad ? 'gamepad' : pointing;
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.repeat) return;
    claimKey(event);
    close();
  };
  return html`<div class="guide ${isInside ? 'screen' : 'outside'}" tabindex="-1" @keydown=${closeOnEscape}>
    <div
      class="panel ${config.options.assists ? 'assisted' : ''}"
      part="panel controls-panel"
      role="dialog"
      aria-labelledby="controls-heading"
    >
      <h2 id="controls-heading" part="heading">${translator.text('controls')}</h2>
      <button class="primary" part="button done-button" @keydown=${ignoreHeldKey} @click=${onClick(close)}>
        ${translator.text('controls.done')}
      </button>
      <div class="pages" tabindex="0" role="group" aria-labelledby="controls-heading">
        ${config.options.assists ? renderAssists(screen, config) : nothing}
        <div class="device">
          <h3>${translator.text(`controls.${device}`)}</h3>
          ${renderGesture(translator, device, model)}${renderInputs(translator, device, model)}
          ${device === 'gamepad' ? renderMenuButtons(translator, model) : nothing}
        </div>
      </div>
    </div>
  </div>`;
}
