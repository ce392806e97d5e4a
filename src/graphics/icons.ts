import { html } from 'lit';

/** The outlines that more than one screen uses, on a grid of 24 by 24. */
export const ICONS = {
  play: 'M7 5v14l12-7z',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3L12 17l-5.6 3.2 1.4-6.3L3 9.6 9.3 9z',
  up: 'M12 7l7 9H5z',
  down: 'M12 17l7-9H5z',
  left: 'M7 12l9-7v14z',
  right: 'M17 12L8 5v14z',
};

export const icon = (outline: string, className = '') =>
  html`<svg class=${className} viewBox="0 0 24 24" aria-hidden="true"><path d=${outline} /></svg>`;
