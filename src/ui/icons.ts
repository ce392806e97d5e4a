import { html } from 'lit';

const SPEAKER = 'M3 10v4h3l5 4V6l-5 4z';

export const ICONS = {
  play: 'M7 5v14l12-7z',
  pause: 'M7 6v12h2V6zM15 6v12h2V6z',
  sound: `${SPEAKER}M15.5 10v4M20 7v10`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  heart: 'M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z',
};

export const icon = (path: string, className = '') =>
  html`<svg class=${className} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
