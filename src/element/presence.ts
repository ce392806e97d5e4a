import { whileConnected, type Host } from './base-element.js';

/** Why the player cannot be watching. */
export type Absence = 'detached' | 'hidden' | 'offscreen' | 'blur';

export interface PresenceListener {
  /** Called once for each connection, when the element comes within half a screen of the viewport. */
  near?(): void;
  visible(): void;
  absent(reason: Absence): void;
}

/** Knows whether an element is in front of the player. */
export class Presence {
  readonly #host: Host;
  readonly #listener: PresenceListener;
  #viewport?: IntersectionObserver;
  /** Whether the window has lost focus while the element was in it. */
  #blurred = false;

  constructor(host: Host, listener: PresenceListener) {
    this.#host = host;
    this.#listener = listener;
    whileConnected(host, (signal) => this.#connect(signal));
  }

  /** Off the page, or in a document that has no window. */
  get isDetached(): boolean {
    return !this.#host.isConnected || !this.#host.ownerDocument.defaultView;
  }

  /** Measured now, since an observer's last report is stale right after a scroll or an opened dialog. */
  get absence(): Absence | undefined {
    if (this.isDetached) return 'detached';
    const host = this.#host;
    const page = host.ownerDocument;
    const view = page.defaultView!;
    if (page.hidden) return 'hidden';
    const { top, left, right, bottom } = host.getBoundingClientRect();
    const isOutside = bottom < 0 || right < 0 || top > view.innerHeight || left > view.innerWidth;
    if (isOutside || host.checkVisibility?.() === false) return 'offscreen';
    // A page still counts as focused while one of its frames is. A frame that never had focus has not
    // lost it, or no game in a frame could start by itself.
    const hasLostFocus = page.hasFocus()
      ? this.#blurred && page.activeElement?.matches('iframe')
      : this.#blurred || view === view.top;
    return hasLostFocus ? 'blur' : undefined;
  }

  /** Counts a frame as one that never had focus, until it next loses it. */
  forgetBlur(): void {
    this.#blurred = false;
  }

  /** Asks for a fresh report. Only the observer knows of clipping by inner boxes and outer frames. */
  recheck(): void {
    if (!this.#host.isConnected) return;
    // A report that is still on its way is from before the caller showed or scrolled to the element.
    this.#viewport?.takeRecords();
    this.#viewport?.disconnect();
    this.#viewport?.observe(this.#host);
  }

  #connect(signal: AbortSignal): void {
    const listener = this.#listener;
    const page = this.#host.ownerDocument;
    const view = page.defaultView ?? window;
    const observe = (rootMargin: string, onChange: (isInside: boolean) => void) => {
      const report = (entries: IntersectionObserverEntry[]) => onChange(entries.at(-1)!.isIntersecting);
      const observer = new view.IntersectionObserver(report, { rootMargin });
      observer.observe(this.#host);
      signal.addEventListener('abort', () => observer.disconnect());
      return observer;
    };
    const approach = observe('50%', (isInside) => {
      if (!isInside) return;
      // An observer costs something in every frame.
      approach.disconnect();
      listener.near?.();
    });
    this.#viewport = observe('0px', (isInside) => {
      if (!isInside) listener.absent('offscreen');
      else if (!page.hidden) listener.visible();
    });

    const onVisibilityChange = () => (page.hidden ? listener.absent('hidden') : this.recheck());
    const onFocusChange = ({ type }: Event) => {
      this.#blurred = type === 'blur';
      if (this.#blurred) listener.absent('blur');
    };
    page.addEventListener('visibilitychange', onVisibilityChange, { signal });
    // Older Safari leaves a page, and comes back to it, without a visibilitychange.
    view.addEventListener('pagehide', () => listener.absent('hidden'), { signal });
    view.addEventListener('pageshow', () => this.recheck(), { signal });
    view.addEventListener('blur', onFocusChange, { signal });
    view.addEventListener('focus', onFocusChange, { signal });
  }
}
