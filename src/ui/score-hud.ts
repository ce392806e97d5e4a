import { html, nothing } from 'lit';
import { reflect } from '../platform/attributes.js';
import { icon, ICONS } from './icons.js';
import { LINK, type Readout } from './link.js';
import { muteButton } from './mute-button.js';
import { PartElement } from './part-element.js';
import styles from './score-hud.css?inline';

const MOST_HEARTS = 5;

function renderHearts([left, total]: [number, number], text: string) {
  const isRow = total <= MOST_HEARTS;
  const heart = (_: unknown, index: number) => icon(ICONS.heart, index < left ? '' : 'lost');
  return html`${Array.from({ length: isRow ? total : 1 }, heart)}<span class=${isRow ? 'unseen' : ''}
      >${text}</span
    >`;
}

const renderReadout = ({ name, label, text, hearts }: Readout) =>
  html`<div class="pill ${hearts ? 'hearts' : ''}" part="readout ${name}">
    <small class=${hearts ? 'unseen' : ''}>${`${label} `}</small>
    ${hearts ? renderHearts(hearts, text) : html`<span>${text}</span>`}
  </div>`;

/**
 * A game's readouts, with its mute and pause buttons. A game shows one by default. One written as the
 * game's child, or placed elsewhere with `for`, takes its place.
 *
 * @tag score-hud
 * @fires {CustomEvent<EventDetail>} pause-request - The player pressed Pause. Cancelable.
 * @fires {CustomEvent<MuteRequestDetail>} mute-request - The player pressed Mute. Cancelable.
 * @csspart hud - The whole bar.
 * @csspart readout - Each readout. It also has the readout's name as a part, such as `score`.
 * @csspart button - Each button.
 * @csspart mute-button - The Mute button.
 * @csspart pause-button - The Pause button.
 */
export class ScoreHud extends PartElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'for', 'position'];
  }

  constructor() {
    super(styles, ['show', 'position']);
  }

  /** The readouts to show, in order: any of `score`, `best`, `health`, `time` and the game's own. */
  get show(): string {
    return this.getAttribute('show') ?? '';
  }

  set show(names: string | null | undefined) {
    reflect(this, 'show', names);
  }

  /** Which edge of the game it lies along. */
  get position(): 'top' | 'bottom' {
    return /^\s*bottom\s*$/i.test(this.getAttribute('position') ?? '') ? 'bottom' : 'top';
  }

  set position(edge: 'top' | 'bottom' | null | undefined) {
    reflect(this, 'position', edge);
  }

  protected override render() {
    const link = this[LINK];
    if (!link) return nothing;
    const { phase, inside, messages, readouts, request } = link;
    const playing = phase === 'playing';
    // Over the game, the readouts give way to the title and the result, and the buttons to any panel.
    const hasReadouts = !inside || playing || phase === 'paused';
    const hasMute = !inside || playing || phase === 'ready';
    // A click on Mute must not take focus from the field, or Space would stop shooting.
    const keepFocus = (event: Event) => playing && event.preventDefault();
    return html`<div
      class="root ${this.position} ${inside ? 'inside' : ''}"
      part="hud"
      @mousedown=${keepFocus}
    >
      <div class="row">${hasReadouts ? readouts.map(renderReadout) : nothing}</div>
      ${hasMute ? muteButton(this, link) : nothing}
      ${
        playing
          ? html`<button
              class="round"
              part="button pause-button"
              aria-label=${messages.pause}
              @click=${() => request(this, 'pause-request')}
            >
              ${icon(ICONS.pause)}
            </button>`
          : nothing
      }
    </div>`;
  }
}
