import { reflect } from '../element/attributes.js';
import { CompanionElement } from './companion-element.js';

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
export class ScoreHud extends CompanionElement {
  /** @internal */
  protected static override reflected = ['for', 'show', 'position'];

  /**
   * The readouts to show, in order: any of `score`, `best`, `health`, `time` and the game's own.
   * When unset, those that matter in the run.
   */
  get show(): string {
    return this.getAttribute('show') ?? '';
  }

  set show(names: string | null | undefined) {
    reflect(this, 'show', names);
  }

  /**
   * Which edge of the game it lies along.
   * @default 'top'
   */
  get position(): 'top' | 'bottom' {
    return /^\s*bottom\s*$/i.test(this.getAttribute('position') ?? '') ? 'bottom' : 'top';
  }

  set position(edge: 'top' | 'bottom' | null | undefined) {
    reflect(this, 'position', edge);
  }
}
