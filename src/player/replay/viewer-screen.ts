// What shows while a replay is watched: a bar of controls beneath the game, and notices over it.
import { html, nothing } from 'lit';
import { TICK_RATE, tickAt } from '../../core/time.js';
import { claimKey } from '../../element/contain.js';
import { icon, ICONS } from '../../graphics/icons.js';
import { ignoreHeldKey, isShortcut, onClick } from '../../input/presses.js';
import type { Screen } from '../screens/buttons.js';
import { startButton, startError } from '../screens/start-button.js';
import type { Viewer } from './viewer.js';

const PAUSE_ICON = 'M7 6v12h2V6zM15 6v12h2V6z';
const AGAIN_ICON = 'M5 13a7 7 0 1 0 2.5-6.4L5 9M5 4v5h5';
const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
/** How far an arrow key seeks. */
const STEP_TICKS = tickAt(5);

export interface ViewerModel {
  viewer: Viewer;
  /** Makes the replay the challenge. Nothing if it can only be watched. */
  takeUp?: () => void;
  close(): void;
  /** Called within each press, which lets sound begin. */
  onGesture(): void;
}

const toggle = (viewer: Viewer) => (viewer.isPlaying ? viewer.pause() : viewer.play());

/** These work wherever focus is in the bar. */
function onKeyDown(event: KeyboardEvent, { viewer, close }: ViewerModel): void {
  const commands: Record<string, () => unknown> = {
    Escape: () => event.repeat || close(),
    KeyP: () => event.repeat || toggle(viewer),
    ArrowLeft: () => viewer.seek(viewer.tick - STEP_TICKS),
    ArrowRight: () => viewer.seek(viewer.tick + STEP_TICKS),
    Home: () => viewer.seek(0),
    End: () => viewer.seek(Infinity),
  };
  const command = commands[event.key.toLowerCase() === 'p' ? 'KeyP' : event.key];
  if (!command || isShortcut(event)) return;
  claimKey(event);
  command();
}

function renderSeekBar({ translator }: Screen, viewer: Viewer) {
  const length = Math.ceil(viewer.lastTick / TICK_RATE);
  const seconds = viewer.isAtEnd ? length : Math.floor(viewer.tick / TICK_RATE);
  const texts = { time: translator.clock(seconds), length: translator.clock(length) };
  const seek = ({ target }: Event) => viewer.seek((target as HTMLInputElement).valueAsNumber * TICK_RATE);
  return html`<input
      type="range"
      part="seek-bar"
      aria-label=${translator.text('replay.seek')}
      aria-valuetext=${translator.text('replay.position', texts)}
      aria-busy=${viewer.isSeeking}
      max=${length}
      .value=${String(seconds)}
      .style=${`--played:${length ? seconds / length : 1}`}
      @input=${seek}
    />
    <p aria-hidden="true">
      <small>${translator.text('replay')}</small>${texts.time}<span> / ${texts.length}</span>
    </p>`;
}

function renderPauseButton({ translator }: Screen, viewer: Viewer) {
  const { isPlaying, isAtEnd } = viewer;
  const stopped = isAtEnd ? icon(AGAIN_ICON, 'line') : icon(ICONS.play);
  return html`<button
    class="round pause"
    part="button ${isPlaying ? 'pause' : 'resume'}-button"
    aria-label=${translator.text(isPlaying ? 'pause' : 'replay.play')}
    @keydown=${ignoreHeldKey}
    @click=${onClick(() => toggle(viewer))}
  >
    ${isPlaying ? icon(PAUSE_ICON) : stopped}
  </button>`;
}

export function renderViewerBar(screen: Screen, model: ViewerModel) {
  const { translator, start } = screen;
  const { viewer, takeUp, close, onGesture } = model;
  const prepare = () => {
    viewer.pause();
    takeUp!();
    return true;
  };
  return html`<div class="viewer">
    <div
      class="root"
      part="viewer"
      lang=${translator.language}
      dir=${translator.direction ?? nothing}
      role="group"
      aria-label=${translator.text('replay')}
      @click=${{ handleEvent: onGesture, capture: true }}
      @keydown=${(event: KeyboardEvent) => onKeyDown(event, model)}
    >
      ${renderPauseButton(screen, viewer)}${renderSeekBar(screen, viewer)}
      <button
        class="round"
        part="button speed-button"
        aria-label=${translator.text('replay.speed', { speed: viewer.speed })}
        @click=${onClick(() => viewer.changeSpeed())}
      >
        ${translator.number(viewer.speed)}&times;
      </button>
      ${takeUp && !start.locked ? startButton(screen, { name: 'beat-this', prepare }) : nothing}
      <button
        class="round"
        part="button close-button"
        aria-label=${translator.text('close')}
        @click=${onClick(close)}
      >
        ${icon(CLOSE_ICON)}
      </button>
    </div>
  </div>`;
}

/** As on a film, a press on the picture pauses it or plays on. */
export function renderViewerScreen(screen: Screen, viewer: Viewer, onPress: () => void) {
  const { score } = viewer.recording.played;
  const hasEnded = viewer.isAtEnd && !viewer.isSeeking;
  const banner = hasEnded
    ? screen.translator.text('replay.over', { score })
    : viewer.presentation.notices.banner;
  const press = () => {
    onPress();
    toggle(viewer);
  };
  return html`<div class="surface" @click=${press}></div>
    ${banner ? html`<p class="pill banner" part="banner" aria-hidden="true">${banner}</p>` : nothing}
    ${startError(screen)}`;
}
