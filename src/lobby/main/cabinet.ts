import { html } from 'lit/html.js';
import { onClick } from '../../input/presses.js';
import type { GameTag } from '../catalogue.js';
import type { MainScene } from './main-scene.js';

/** A game's cabinet with its best score. Only the one in the centre is a stop for Tab. */
export function renderCabinet(
  { lobby, room }: MainScene,
  tag: GameTag,
  isCentre: boolean,
  choose: (event: MouseEvent) => void,
) {
  return html`<button
    class="cabinet ${tag}"
    part="cabinet"
    tabindex=${isCentre ? 0 : -1}
    aria-current=${isCentre}
    @click=${onClick(choose)}
  >
    <svg viewBox="-70 0 140 180" aria-hidden="true">
      <use href="#screen-${tag}" />
      <use href="#cabinet" />
    </svg>
    <b>${`${lobby.translator.text(`cabinet.${tag}`)} `}</b>
    <span>${lobby.translator.text('carousel.best', { score: room.bestOf(tag) })}</span>
  </button>`;
}
