import { html } from 'lit';
import { icon } from '../graphics/icons.js';
import { onClick } from '../input/presses.js';

export const ICONS = {
  exit: 'M14 4h5v16h-5M9 8l-4 4 4 4M5 12h9',
  back: 'M4 4h5v5H4zM15 4h5v5h-5zM4 15h5v5H4zM15 15h5v5h-5z',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  close: 'M6 6l12 12M18 6L6 18',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  stop: 'M8 6v12M16 6v12',
  start: 'M8 6v12l10-6z',
  reset: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  leave: 'M14 4h5v16h-5M9 8l-4 4 4 4M5 12h9',
  stay: 'M5 13l5 5 9-11',
  introduction: 'M12 12v5M12 7.5v0M12 2a10 10 0 1 0 .1 0',
};

const MIRRORED = ['previous', 'next', 'exit', 'leave', 'undo'];

const iconFor = (name: string, path: string) => icon(path, MIRRORED.includes(name) ? 'mirrors' : '');

export const textButton = (name: keyof typeof ICONS, label: string, act: () => unknown) =>
  html`<button class="plain ${name}" part="button ${name}-button" @click=${onClick(act)}>
    ${iconFor(name, ICONS[name])}<span>${label}</span>
  </button>`;

export const roundButton = (name: string, path: string, label: string, act: () => unknown) =>
  html`<button
    class="plain round ${name}"
    part="button ${name}-button"
    aria-label=${label}
    @click=${onClick(act)}
  >
    ${iconFor(name, path)}
  </button>`;
