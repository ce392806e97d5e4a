// The bomber's part of the title screen's menu.
import { html, icon, ICONS, nothing, requestOnClick, type Screen } from '../../kit/index.js';
import { INPUTS } from './controls.js';
import { LAST_CITY, type BomberSettings } from './settings.js';

function renderCityPicker(screen: Screen, city: number) {
  const { translator } = screen;
  const renderStep = (label: string, outline: string, to: number) =>
    html`<button
      class="round"
      part="button choice"
      aria-label=${translator.text(label)}
      @click=${requestOnClick(screen, { type: 'config-request', attribute: 'city', value: String(to) })}
    >
      ${icon(outline, 'mirrors')}
    </button>`;
  // The ends join up, so that neither button is ever disabled under the player's focus.
  return html`<div
    class="pill picker city"
    part="picker"
    role="group"
    aria-label=${translator.text('setting.city')}
  >
    ${renderStep('city.previous', ICONS.left, city === 1 ? LAST_CITY : city - 1)}
    <output>${translator.text('city.number', { city })}</output>
    ${renderStep('city.next', ICONS.right, city === LAST_CITY ? 1 : city + 1)}
  </div>`;
}

/** The choice of city, unless the host has set it, and what the controls do. The campaign has only its goal. */
export function renderBriefing(screen: Screen, { city }: Partial<BomberSettings>, { mode }: BomberSettings) {
  const { translator } = screen;
  if (mode === 'campaign') {
    return html`<div class="legend" part="legend"><p>${translator.text('campaign.goal')}</p></div>`;
  }
  const renderControl = (name: string, input: keyof typeof INPUTS, keys: string) =>
    html`<span
      >${icon(INPUTS[input].button.icon)}${translator.text(`legend.${name}`)}<kbd>${keys}</kbd></span
    >`;
  return html`${city ? renderCityPicker(screen, city) : nothing}
    <div class="legend" part="legend">
      <p>${translator.text('goal')}</p>
      <p class="row">
        ${renderControl('nudge', 'up', '↑ ↓')}${renderControl('missile', 'missile', '→')}
        ${renderControl('bomb', 'bomb', translator.text('key.space'))}
      </p>
    </div>`;
}
