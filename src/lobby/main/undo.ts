import type { SavedDocument } from '../../storage/saved-document.js';
import { withoutCards, type SceneState } from '../scene-state.js';

/** Something that the player did, and can take back. */
export interface Step {
  /** The change that takes it back, from the scene as it is by then. */
  reverse(scene: SceneState): Partial<SceneState>;
  /** What a screen reader hears afterwards. */
  announcement: string;
}

export const reverseRemoval =
  (id: string): Step['reverse'] =>
  ({ removed }) => ({ removed: removed.filter((other) => other !== id) });

/** A switch that the player has turned off since the reset stays off. */
export const reverseReset =
  (before: SceneState): Step['reverse'] =>
  (scene) => ({
    ...withoutCards(scene, before.removed),
    music: scene.music && before.music,
    effects: scene.effects && before.effects,
    scrolling: scene.scrolling && before.scrolling,
    centre: before.centre,
  });

/** The removals and resets of this visit, which Undo takes back one at a time. */
export class UndoStack {
  readonly #state: SavedDocument<SceneState>;
  #steps: (Step & { key: string })[] = [];

  constructor(state: SavedDocument<SceneState>) {
    this.#state = state;
  }

  /** Nothing once `storage-key` has changed, since that is another scene. */
  get last(): Step | undefined {
    const step = this.#steps.at(-1);
    return step?.key === this.#state.key ? step : undefined;
  }

  add(step: Step): void {
    this.#steps.push({ ...step, key: this.#state.key });
  }

  undo(): void {
    this.#state.amend(this.#steps.pop()!.reverse);
  }

  clear(): void {
    this.#steps = [];
  }
}
