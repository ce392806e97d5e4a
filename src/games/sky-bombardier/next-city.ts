import { html } from 'lit';
import { icon, PLAY_ICON } from '../../element/icons.js';
import type { Offer } from '../../player/run/engine.js';
import type { Session } from '../../player/run/session.js';
import { request } from '../../player/requests.js';
import type { Shell } from '../../player/shell.js';
import { LAST_CITY } from './settings.js';

/** After a victory, unless the page has set the city or there is none left. */
export function offerNextCity({ run }: Session, shell: Shell): Offer | undefined {
  const { host, config, translator } = shell;
  const { city = LAST_CITY } = run.simulation.stats();
  if (run.reason !== 'victory' || city === LAST_CITY || !config.open.includes('city')) return;
  const goOn = (event: Event) => {
    event.preventDefault();
    request(shell, host, 'config-request', { attribute: 'city', value: String(city + 1) });
    if (config.picks.city === city + 1) request(shell, host, 'start-request');
  };
  const render = () =>
    html`<button class="primary" part="button next-city-button" @click=${goOn}>
      ${icon(PLAY_ICON)}${translator.text('city.next')}
    </button>`;
  return { leads: true, render };
}
