import { html, nothing } from 'lit';
import { icon, ICONS } from '../graphics/icons.js';
import { onClick } from '../input/presses.js';
import { widestOf } from '../text/letters.js';
import type { Translator } from '../text/translator.js';
import type { Progress } from './scene-loader.js';

interface Loading {
  progress?: Progress;
  failed: boolean;
}

function renderProgress(translator: Translator, { done, total }: Progress) {
  return html`<div
    class="progress"
    part="progress"
    role="progressbar"
    aria-label=${translator.text('lobby.loading')}
    aria-valuemin="0"
    aria-valuemax=${total}
    aria-valuenow=${done}
  >
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      <circle r="19" />
      <circle class="done" r="19" pathLength=${total} stroke-dasharray="${done} ${total}" />
    </svg>
    ${translator.number(done / total, { style: 'percent' })}
  </div>`;
}

function enterLabel({ progress, failed }: Loading): string {
  if (progress) return 'lobby.loading';
  return failed ? 'lobby.retry' : 'lobby.enter';
}

export function renderOpeningScene(translator: Translator, loading: Loading, enter: () => void) {
  const { progress, failed } = loading;
  const name = translator.text('lobby.logo');
  const error = html`<p class="pill" part="error" role="alert">${translator.text('lobby.load-failed')}</p>`;
  return html`<div class="screen opening" part="opening">
    <slot name="logo"
      ><h2 class="logo" part="logo" .style=${`--letters:${widestOf(name.split(' '))}`}>${name}</h2></slot
    >
    <div class="status">
      ${progress ? renderProgress(translator, progress) : nothing}${failed ? error : nothing}
    </div>
    <button class="primary" part="button enter-button" aria-disabled=${!!progress} @click=${onClick(enter)}>
      ${icon(ICONS.play)}${translator.text(enterLabel(loading))}
    </button>
  </div>`;
}
