import type { Shell } from './shell.js';

/**
 * Whether the caller was set off by a user gesture. Activation lingers for seconds after any key, so
 * it does not count while someone is typing or in a frame, unless an event such as their form's submit is under way.
 */
export function isFromGesture(): boolean {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  const inGesture = /^(click|submit|key|pointer|mouse|touch)/.test(window.event?.type ?? '');
  return (
    (navigator.userActivation?.isActive ?? inGesture) && (inGesture || !active?.matches(':read-write,iframe'))
  );
}

export function hasFocus({ host, parts }: Shell): boolean {
  const active = (host.getRootNode() as Document).activeElement;
  return (
    host.ownerDocument.hasFocus() && [host, ...parts.written].some((element) => element.contains(active))
  );
}

/**
 * Keeps focus in the game while its screen changes. Removing a focused button would tell the page that
 * focus had left, and run the page's listeners in the middle of a render.
 */
export function parkFocus({ host }: Shell): void {
  host.shadowRoot?.querySelector<HTMLElement>('.box')?.focus({ preventScroll: true });
}

/** Puts focus where the present screen wants it. */
export function landFocus({ host, flow, parts }: Shell): void {
  const selector = flow.phase === 'playing' ? '.surface' : '.primary';
  const target =
    flow.phase === 'paused' ? parts.overlay : host.shadowRoot?.querySelector<HTMLElement>(selector);
  target?.focus({ preventScroll: true });
}
