import type { Shell } from './shell.js';

/**
 * Whether the caller was set off by a user gesture. Activation lingers for seconds after any key, so
 * it does not count while someone is typing, unless an event such as their form's submit is under way.
 */
export function isFromGesture(): boolean {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  const inGesture = /^(click|submit|key|pointer|mouse|touch)/.test(window.event?.type ?? '');
  return (navigator.userActivation?.isActive ?? inGesture) && (inGesture || !active?.matches(':read-write'));
}

export function hasFocus({ host, parts }: Shell): boolean {
  const active = (host.getRootNode() as Document).activeElement;
  return (
    host.ownerDocument.hasFocus() && [host, ...parts.written].some((element) => element.contains(active))
  );
}

/** Puts focus where the present screen wants it. */
export function landFocus({ host, flow, parts }: Shell): void {
  const selector = flow.phase === 'playing' ? '.surface' : '.primary';
  const target =
    flow.phase === 'paused' ? parts.overlay : host.shadowRoot?.querySelector<HTMLElement>(selector);
  target?.focus({ preventScroll: true });
}
