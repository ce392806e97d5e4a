import { html } from 'lit';

export const PLAY_ICON = 'M7 5v14l12-7z';

export const icon = (path: string, className = '') =>
  html`<svg class=${className} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
