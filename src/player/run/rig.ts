import type { Size } from '../../core/maths.js';
import { FrameLoop } from './frame-loop.js';
import { watchKeys } from '../../input/keyboard.js';
import { watchPointers } from '../../input/pointer.js';
import { Speaker } from '../../audio/speaker.js';
import type { Shell } from '../shell.js';
import type { Input } from './engine.js';
import { MashGuard } from '../../input/mash-guard.js';

/** The browser resources that a run holds only while it is playing: frames, input and sound. */
export class Rig {
  readonly loop: FrameLoop;
  readonly speaker: Speaker;
  readonly mashGuard = new MashGuard();
  /** Whether touches aim. In a run that the player did not start, they scroll until the field is tapped. */
  engaged = false;
  readonly #shell: Shell;
  #held?: AbortController;

  constructor(shell: Shell, tick: () => void, draw: () => void) {
    const { config } = shell;
    this.#shell = shell;
    this.loop = new FrameLoop(tick, draw);
    this.speaker = new Speaker(() =>
      shell.playerActed && !config.options.muted ? config.options.volume : 0,
    );
  }

  /** Called within each gesture that is meant for the game, which is also when sound may be unlocked. */
  readonly engage = (): void => {
    if (!this.engaged) this.#shell.host.requestUpdate();
    this.engaged = true;
    this.speaker.unlock();
  };

  readonly onGesture = (): void => {
    this.#shell.playerActed = true;
    this.engage();
  };

  take({ pointer, keys, pad }: Input, field: Size): void {
    const shell = this.#shell;
    this.release();
    const { signal } = (this.#held = new AbortController());
    const surface = shell.host.shadowRoot!.querySelector<HTMLElement>('.surface')!;
    const fieldBox = shell.host.shadowRoot!.querySelector('.field')!;
    const { onGesture } = this;
    signal.addEventListener('abort', () => pad?.releaseAll());
    const claims = (event: PointerEvent) => {
      if (event.pointerType !== 'mouse' && !this.engaged) return false;
      surface.focus({ preventScroll: true });
      onGesture();
      return true;
    };
    watchPointers(surface, pointer, { field, fieldBox, claims, signal });
    // A swipe that scrolls ends in a cancel, so this is a tap.
    surface.addEventListener('pointerup', (event) => event.pointerType !== 'mouse' && onGesture(), {
      signal,
    });
    surface.addEventListener('keydown', ({ code }) => keys.codes.includes(code) && onGesture(), { signal });
    watchKeys(surface, keys, signal);
    surface.addEventListener('keydown', this.mashGuard, { signal });
    const view = surface.ownerDocument.defaultView ?? window;
    // Older Safari leaves a page without a visibilitychange.
    view.addEventListener('pagehide', () => shell.flow.session?.pause('hidden'), { signal });
    this.loop.run(view, signal);
  }

  /** Gives back the frames and the input. The speaker is stopped apart, since a run's last notes ring on. */
  release(): void {
    this.#held?.abort();
  }
}
