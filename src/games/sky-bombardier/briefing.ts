import { html, nothing } from 'lit';
import { icon } from '../../element/icons.js';
import { requestOnClick } from '../../player/requests.js';
import type { Shell } from '../../player/shell.js';
import { ICONS } from './icons.js';
import { LAST_CITY } from './settings.js';

function renderCityPicker(shell: Shell) {
  const { host, config, translator } = shell;
  const city = Number(config.picks.city ?? 1);
  // The ends join up, so that neither button is ever disabled under the player's focus.
  const step = (label: string, path: string, to: number) =>
    html`<button
      class="round"
      part="button choice"
      aria-label=${translator.text(label)}
      @click=${requestOnClick(shell, host, 'config-request', { attribute: 'city', value: String(to) })}
    >
      ${icon(path)}
    </button>`;
  return html`<div
    class="pill picker"
    part="picker"
    role="group"
    aria-label=${translator.text('setting.city')}
  >
    ${step('city.previous', ICONS.left, city - 1 || LAST_CITY)}
    <output>${translator.text('city.number', { city })}</output>
    ${step('city.next', ICONS.right, (city % LAST_CITY) + 1)}
  </div>`;
}

/** The choice of city, and what the controls do. */
export function renderBriefing(shell: Shell) {
  const { config, flow, translator } = shell;
  const control = (name: string, path: string, keys: string) =>
    html`<span>${icon(path)}${translator.text(`legend.${name}`)}<kbd>${keys}</kbd></span>`;
  return html`${flow.session || !config.open.includes('city') ? nothing : renderCityPicker(shell)}
  ${
    flow.session
      ? nothing
      : html`<div class="legend" part="legend">
          <p>${translator.text('goal')}</p>
          <p class="row">
            ${control('nudge', ICONS.up, '↑ ↓')}${control('missile', ICONS.missile, '→')}
            ${control('bomb', ICONS.bomb, translator.text('key.space'))}
          </p>
        </div>`
  }`;
}
