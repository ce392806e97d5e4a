import type { Size } from '../../core/maths.js';
import type { Action, GameTypes } from '../../core/simulation.js';
import type { InputTable } from '../../input/inputs.js';
import { watchKeys } from '../../input/keyboard.js';
import { Pad } from '../../input/pad.js';
import { watchPointers } from '../../input/pointer.js';
import type { Controls, ControlsContext, Gameplay } from '../definition.js';
import type { ActionSource } from './playback.js';

export interface InputTargets {
  /** Takes the keys and the presses. */
  surface: HTMLElement;
  fieldBox: Element;
  field: Size;
  /** The codes of keys that are down already. */
  heldKeys: Iterable<string>;
}

export interface PlayerInputOptions {
  gameplay: Gameplay;
  /** The gameplay's, with the keys that they have now. */
  inputs(): InputTable;
  context: Omit<ControlsContext<GameTypes>, 'act'>;
  /** Called within each gesture that is meant for the game. */
  onGesture(): void;
  onAction(action: Action): void;
}

/** The source of a played run's actions: keys, pointers, touch buttons and a gamepad, through the game's own controls. */
export class PlayerInput implements ActionSource {
  readonly controls: Controls;
  readonly pad: Pad;
  /** Whether touches aim. In a run that the player did not start, they scroll until the field is tapped. */
  isEngaged = false;
  /** The tick of the last action. */
  actedAt = -Infinity;
  readonly onGesture: () => void;
  readonly #inputs: () => InputTable;
  readonly #queue: Action[];

  constructor({ gameplay, inputs, context, onGesture, onAction }: PlayerInputOptions) {
    this.#inputs = inputs;
    this.onGesture = onGesture;
    // Nobody is holding what was held when a restored run was saved.
    this.#queue = gameplay.releaseHeld?.(context.state) ?? [];
    const act = (action: Action) => {
      this.#queue.push(action);
      onAction(action);
    };
    this.controls = gameplay.createControls({ ...context, act });
    this.pad = new Pad(gameplay.inputs, this.controls, onGesture);
  }

  take(tick: number): Action[] {
    this.controls.tick?.();
    this.pad.tick();
    if (this.#queue.length) this.actedAt = tick;
    return this.#queue.splice(0);
  }

  /** Listens until the signal aborts, and then lets go of whatever is pressed. */
  connect({ surface, fieldBox, field, heldKeys }: InputTargets, signal: AbortSignal): void {
    const { onGesture } = this;
    const claims = ({ pointerType }: PointerEvent) => {
      if (pointerType !== 'mouse' && !this.isEngaged) return false;
      surface.focus({ preventScroll: true });
      onGesture();
      return true;
    };
    // A swipe that scrolls ends in a cancel, so this is a tap.
    const onPointerUp = ({ pointerType }: PointerEvent) => {
      if (pointerType !== 'mouse') onGesture();
    };
    watchPointers(surface, { field, fieldBox, listener: this.controls.pointer, claims, signal });
    watchKeys(surface, {
      inputs: this.#inputs,
      listener: this.controls,
      onGesture,
      heldKeys,
      signal,
    });
    surface.addEventListener('pointerup', onPointerUp, { signal });
    signal.addEventListener('abort', () => this.pad.releaseAll());
  }
}
