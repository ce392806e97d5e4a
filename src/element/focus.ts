// An element takes focus only when the player asked for it, and keeps it while its screens change.

/**
 * Whether the caller was set off by a user gesture. Activation lingers for seconds after any key, so
 * it does not count while someone is typing or in a frame, unless an event such as their form's submit is under way.
 */
export function isFromGesture(): boolean {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  const inGesture = /^(click|submit|key|pointer|mouse|touch)/.test(window.event?.type ?? '');
  const isActive = navigator.userActivation?.isActive ?? inGesture;
  return isActive && (inGesture || !active?.matches(':read-write,iframe'));
}

/** Moves focus, and leaves the page where it is. */
export const focusOn = (target: HTMLElement | null | undefined): void =>
  target?.focus({ preventScroll: true });

export interface FocusManagerOptions {
  /** Where the present screen wants focus. */
  target(): HTMLElement | null | undefined;
  /** Elements elsewhere on the page that count as part of this one. */
  alsoInside?(): Element[];
  renderNow(): void;
}

/** Carries focus from one of an element's screens to the next. */
export class FocusManager {
  readonly #host: HTMLElement;
  readonly #options: FocusManagerOptions;

  constructor(host: HTMLElement, options: FocusManagerOptions) {
    this.#host = host;
    this.#options = options;
  }

  get isWithin(): boolean {
    const host = this.#host;
    const active = (host.getRootNode() as Document | ShadowRoot).activeElement;
    const elements = [host, ...(this.#options.alsoInside?.() ?? [])];
    return host.ownerDocument.hasFocus() && elements.some((element) => element.contains(active));
  }

  /**
   * Rests focus on the element's outer box. Removing a focused button would tell the page that focus had left,
   * and run the page's listeners in the middle of a render.
   */
  park(): void {
    focusOn(this.#host.shadowRoot?.querySelector<HTMLElement>('.box'));
  }

  /** Puts focus where the present screen wants it. */
  land(): void {
    focusOn(this.#options.target());
  }

  /** Renders a new screen at once, and takes focus along if asked to. That can run the page's listeners. */
  showScreen(takesFocus: boolean): void {
    if (takesFocus) this.park();
    this.#options.renderNow();
    if (takesFocus) this.land();
  }
}
