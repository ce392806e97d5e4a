import { until } from './observe.js';

/** Why the player cannot be watching. */
export type Absence = 'detached' | 'hidden' | 'offscreen' | 'blur';

export interface PresenceListener {
  near(): void;
  visible(): void;
  absent(reason: Absence): void;
}

/** Knows whether an element is in front of the player. */
export class Presence {
  /** Whether the window has lost focus while the element was in it. */
  blurred = false;
  readonly #element: Element;
  readonly #listener: PresenceListener;
  #viewport?: IntersectionObserver;

  constructor(element: Element, listener: PresenceListener) {
    this.#element = element;
    this.#listener = listener;
  }

  connect(signal: AbortSignal): void {
    const listener = this.#listener;
    const page = this.#element.ownerDocument;
    const view = page.defaultView ?? window;
    const watch = (onChange: (inside: boolean) => void, rootMargin: string) => {
      const report = (entries: IntersectionObserverEntry[]) => onChange(entries.at(-1)!.isIntersecting);
      const observer = until(signal, new view.IntersectionObserver(report, { rootMargin }));
      observer.observe(this.#element);
      return observer;
    };
    // Told only once, since an observer costs something in every frame.
    const approach = watch((inside) => {
      if (!inside) return;
      approach.disconnect();
      listener.near();
    }, '50%');
    this.#viewport = watch((inside) => {
      if (!inside) listener.absent('offscreen');
      else if (!page.hidden) listener.visible();
    }, '0px');

    const onVisibility = () => (page.hidden ? listener.absent('hidden') : this.recheck());
    const onFocusChange = ({ type }: Event) => {
      this.blurred = type === 'blur';
      if (this.blurred) listener.absent('blur');
    };
    page.addEventListener('visibilitychange', onVisibility, { signal });
    view.addEventListener('blur', onFocusChange, { signal });
    view.addEventListener('focus', onFocusChange, { signal });
  }

  /** Asks for a fresh report. Only the observer knows of clipping by inner boxes and outer frames. */
  recheck(): void {
    if (!this.#element.isConnected) return;
    // A report that is still on its way is from before the caller showed or scrolled to the game.
    this.#viewport?.takeRecords();
    this.#viewport?.disconnect();
    this.#viewport?.observe(this.#element);
  }
}
