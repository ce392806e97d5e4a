import { html, nothing } from 'lit';
import type { Phase } from '../../core/simulation.js';
import type { Configuration } from '../configuration.js';
import type { Bindings } from '../controls/bindings.js';
import type { Session } from '../run/session.js';
import type { Screen } from './buttons.js';
import { renderGameOverScreen, type ResultExtras } from './game-over-screen.js';
import { pauseOnKey } from './listeners.js';
import panelStyles from './panel.css?inline';
import playStyles from './play.css?inline';

export const playScreenStyles = [panelStyles, playStyles];

export interface PlayModel {
  phase: Phase;
  session: Session;
  config: Configuration;
  bindings: Bindings;
  extras?: ResultExtras;
  /** The field keeps focus while its window is away. On return, focus belongs on the screen that now shows. */
  onStrayFocus(): void;
}

/** A lesson that speaks of a touch button has other words for when there are none. */
function renderHint({ translator }: Screen, message: string, { session, config, bindings }: PlayModel) {
  const padless = `${message}.no-pad`;
  const isPadless = !config.showsPad && !bindings.usesGamepad && translator.find(padless) !== undefined;
  const key = isPadless ? padless : message;
  const describe = (line: string) => bindings.describe(session.plan.gameplay, line);
  return html`<div class="pill hint" part="hint" data-message=${key}>
    ${describe(key)}${bindings.usesGamepad ? nothing : html`<small>${describe(`${key}.keys`)}</small>`}
  </div>`;
}

function renderAids(screen: Screen, model: PlayModel) {
  const { session } = model;
  const { translator } = screen;
  const { tutorial, input } = session;
  const { banner } = session.presentation.notices;
  return html`${banner ? html`<p class="pill banner" part="banner" aria-hidden="true">${banner}</p>` : nothing}
    ${tutorial.hint ? renderHint(screen, tutorial.hint, model) : nothing}
    <div class="pill hint refocus" part="focus-note" aria-hidden="true">${translator.text('refocus')}</div>
    ${input.pad.render(translator)}`;
}

function renderVeil(screen: Screen, { phase, session }: PlayModel) {
  // Only reachable when the overlay is elsewhere on the page, and so does not cover the field.
  const resume = () => screen.request({ type: 'resume-request' });
  return html`<div
    class="veil"
    part="veil"
    data-reason=${session.result?.reason ?? nothing}
    @click=${phase === 'paused' ? resume : nothing}
  ></div>`;
}

/** What lies over the canvas during a run: the surface that takes input, then the hint or the veil. */
export function renderPlayScreen(screen: Screen, model: PlayModel) {
  const { translator } = screen;
  const { phase, session, config, bindings, extras, onStrayFocus } = model;
  const { gameplay } = session.plan;
  const isPlaying = phase === 'playing';
  const label = `${translator.text('title')}. ${bindings.describe(gameplay, gameplay.instructions ?? 'instructions')}`;
  return html`<div
      class="surface ${isPlaying && session.input.isEngaged ? 'engaged' : ''}"
      role=${isPlaying ? 'application' : nothing}
      aria-label=${isPlaying ? label : nothing}
      tabindex=${isPlaying ? 0 : -1}
      @focus=${isPlaying ? nothing : onStrayFocus}
      @keydown=${pauseOnKey(screen, phase)}
    ></div>
    ${isPlaying ? renderAids(screen, model) : renderVeil(screen, model)}
    ${session.result ? renderGameOverScreen(screen, session, config.pickable, extras) : nothing}`;
}
