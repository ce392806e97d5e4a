import type { Size } from '../../core/maths.js';
import type { GameTypes } from '../../core/simulation.js';
import { watchKeys } from '../../platform/keys.js';
import { watchPointers } from '../../platform/pointer.js';
import type { Presentation } from './engine.js';

interface InputOptions {
  field: Size;
  /** Whether touches are the game's. Until they are, a swipe scrolls the page. */
  engaged(): boolean;
  /** Called within each gesture that is meant for the game. */
  onGesture(): void;
  signal: AbortSignal;
}

/** Feeds a game's controls from its surface until the signal aborts. */
export function watchInput(
  surface: HTMLElement,
  controls: Presentation<GameTypes>,
  options: InputOptions,
): void {
  const { field, engaged, onGesture, signal } = options;
  const claims = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse' && !engaged()) return false;
    surface.focus({ preventScroll: true });
    onGesture();
    return true;
  };
  watchPointers(surface, controls.pointer, { field, claims, signal });
  // A swipe that scrolls ends in a cancel, so this is a tap. It is also where a touch may unlock sound.
  surface.addEventListener('pointerup', onGesture, { signal });
  const onKey = ({ code }: KeyboardEvent) => controls.keys.codes.includes(code) && onGesture();
  surface.addEventListener('keydown', onKey, { signal });
  watchKeys(surface, controls.keys, signal);
}
