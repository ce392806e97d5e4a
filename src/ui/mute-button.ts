import { html } from 'lit';
import { icon, ICONS } from './icons.js';
import type { Link } from './link.js';

export const muteButton = (from: Element, { muted, messages, request }: Link) =>
  html`<button
    class="round"
    part="button mute-button"
    aria-label=${messages.mute}
    aria-pressed=${muted}
    @click=${() => request(from, 'mute-request', { muted: !muted })}
  >
    ${icon(muted ? ICONS.muted : ICONS.sound)}
  </button>`;
