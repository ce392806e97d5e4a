// What `post-to` does: a game in a frame tells the page around it what happens, and takes that page's calls.
import { whileConnected, type Host } from '../element/base-element.js';
import type { Emitter } from '../element/events.js';
import type { Presence } from '../element/presence.js';

/** Marks the messages, in both directions. */
const SOURCE = 'sling-shooter';
const CALLS = ['start', 'pause', 'resume', 'end', 'reset'] as const;

type Call = (typeof CALLS)[number];

export interface ParentFrameOptions {
  host: Host & Record<Call, () => unknown>;
  events: Emitter;
  presence: Presence;
  /** The only origin to talk to. Empty when there is none. */
  origin(): string;
}

export function connectToParent({ host, events, presence, origin }: ParentFrameOptions): void {
  /** The window around the element's present one, if there is one and the host wants it told. */
  function parentWindow(): Window | undefined {
    const view = host.ownerDocument.defaultView;
    return origin() && view && view.parent !== view ? view.parent : undefined;
  }

  async function carryOut(call: Call): Promise<void> {
    // The parent's own button has taken focus from this frame, which does not mean that the player has left.
    presence.forgetBlur();
    await host[call]();
    // A parent can focus its frame, but nothing inside it.
    const page = host.ownerDocument;
    const isFocusSpare = page.hasFocus() && page.activeElement === page.body;
    if (isFocusSpare && (call === 'start' || call === 'resume')) host.focus();
  }

  function onMessage({ source, origin: sender, data }: MessageEvent): void {
    const isFromParent = source === parentWindow() && sender === origin();
    if (!isFromParent || data?.source !== SOURCE) return;
    const call = CALLS.find((name) => name === data.call);
    if (call) void carryOut(call);
    else events.warn(`A message from the parent has no known "call". It accepts ${CALLS.join(', ')}.`);
  }

  // The browser delivers it only if the parent has that origin.
  events.observe((type, detail) => parentWindow()?.postMessage({ source: SOURCE, type, detail }, origin()));
  whileConnected(host, (signal) => {
    host.ownerDocument.defaultView?.addEventListener('message', onMessage, { signal });
  });
}
