import type { Phase } from '../core/simulation.js';

/**
 * The property through which a game gives a HUD or an overlay its {@link Link}. The symbol is the same
 * in every copy of the package, so copies can share a page; having it is also what marks an element as ours.
 */
export const LINK: unique symbol = Symbol.for('sling-shooter.link');

/** Fired on the document when a HUD or an overlay arrives, leaves or changes its `for`. */
export const PARTS_CHANGED = 'sling-shooter:parts-changed';

export type PartTag = 'score-hud' | 'pause-overlay';

/** The tag that a game's own HUD or overlay takes when the page has another element of the usual name. */
export const spareTag = (tag: string): string => `sling-shooter-${tag}`;

export const isOurs = (tag: string): boolean => LINK in (customElements.get(tag)?.prototype ?? {});

export type RequestType = `${'start' | 'pause' | 'resume' | 'reset' | 'mute' | 'config'}-request`;

export interface Readout {
  name: string;
  label: string;
  text: string;
  /** For health that is counted in lives: how many are left, and of how many. */
  hearts?: [left: number, total: number];
}

export interface Control {
  attribute: string;
  label: string;
  kind: 'switch' | 'choice' | 'percent' | 'number' | 'text';
  value: string;
  /** A percentage as it is shown, or the unit of a number. */
  suffix: string;
  min?: number;
  max?: number;
  step?: number;
  options?: [value: string, label: string][];
  /** Whether it is a rule, which applies from the next run. */
  deferred: boolean;
}

/** All that passes between a game and a HUD or an overlay: data down, requests up. */
export interface Link {
  phase: Phase;
  /** Whether the element lies over the game, and not elsewhere on the page. */
  inside: boolean;
  muted: boolean;
  messages: Record<string, string>;
  readouts: Readout[];
  controls: Control[];
  request(from: Element, type: RequestType, detail?: object): void;
}

export type Part = HTMLElement & { [LINK]?: Link };
