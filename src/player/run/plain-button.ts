import { html } from 'lit';
import { requestOnClick, type RequestType } from '../requests.js';
import type { Shell } from '../shell.js';

export const plainButton = (shell: Shell, from: Element, type: RequestType, name: string) =>
  html`<button part="button ${name}-button" @click=${requestOnClick(shell, from, type)}>
    ${shell.translator.text(name)}
  </button>`;
