import { html, nothing } from 'lit/html.js';
import type { Translator } from '../../text/translator.js';
import type { Lobby } from '../lobby.js';
import type { Place } from '../places.js';
import type { Report } from '../weather/station.js';

function ageText(translator: Translator, minutes: number): string {
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return translator.text('weather.days-old', { count: Math.floor(hours / 24) });
  return translator.text(hours ? 'weather.hours-old' : 'weather.minutes-old', { count: hours || minutes });
}

/** What a card shows. The spaces after its texts keep them apart in its accessible name. */
export function renderCardFace(
  { config, translator }: Lobby,
  place: Place,
  { reading, age, pending }: Report,
) {
  const name = html`<b title=${place.name} dir="auto">${`${place.name} `}</b>`;
  if (!reading)
    return html`${name}<small
        >${translator.text(pending ? 'weather.loading' : 'weather.unavailable')}</small
      >`;

  const { celsius, sky, night } = reading;
  const { units: unit } = config.options;
  // Adding zero turns the -0 of a slight frost into 0.
  const degrees = Math.round(unit === 'celsius' ? celsius : celsius * 1.8 + 32) + 0;
  const hasMoon = night && /clear|partly/.test(sky);
  return html`${name}
    <svg viewBox="-24 -24 48 48" role="img" aria-label=${translator.text(`sky.${sky}`)}>
      <use href="#${sky}${hasMoon ? '-night' : ''}" />
    </svg>
    <span dir="ltr">${`${translator.number(degrees, { style: 'unit', unit })} `}</span>
    ${age ? html`<em>${ageText(translator, age)}</em>` : nothing}`;
}
