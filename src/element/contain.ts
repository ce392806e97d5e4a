// What an element uses goes no further: a slide deck does not turn on its keys, nor a link around it on its clicks.

/**
 * The keys that stopped at one of our elements, by code, and whether their default was prevented. Focus often moves
 * from one element to another before the key comes up.
 */
const claimedKeys = new Map<string, boolean>();

/** The element of this very shadow tree that an event happened on. Slotted content is the page's own. */
function ownTarget(event: Event): Element | undefined {
  // By its path, since a listener may have rendered the target away by now.
  const path = event.composedPath() as Element[];
  const boundary = path.find(
    (node) => node.localName === 'slot' || node.nodeType === Node.DOCUMENT_FRAGMENT_NODE,
  );
  return boundary === event.currentTarget ? path[0] : undefined;
}

function isUsed(event: KeyboardEvent): boolean {
  const target = ownTarget(event);
  if (!target) return false;
  if (event.defaultPrevented) return true;
  if (target.matches('input,select')) return event.key !== 'Tab' && event.key !== 'Escape';
  return target.matches('button') && (event.key === ' ' || event.key === 'Enter');
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat) claimedKeys.delete(event.code);
  // A key stays ours until it is let go, even if its screen has gone.
  if (claimedKeys.get(event.code)) event.preventDefault();
  if (isUsed(event)) claimedKeys.set(event.code, event.defaultPrevented);
  if (claimedKeys.has(event.code)) event.stopPropagation();
}

function onKeyUp(event: KeyboardEvent): void {
  if (claimedKeys.has(event.code)) event.stopPropagation();
  claimedKeys.delete(event.code);
}

function onClick(event: Event): void {
  const target = ownTarget(event);
  if (target && !target.closest('a,label')) event.preventDefault();
}

/** For a key that an element acts on although it was pressed in the page's own slotted content. */
export function claimKey(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
  claimedKeys.set(event.code, true);
}

export function containInput(root: EventTarget): void {
  root.addEventListener('keydown', (event) => onKeyDown(event as KeyboardEvent));
  root.addEventListener('keyup', (event) => onKeyUp(event as KeyboardEvent));
  root.addEventListener('click', onClick);
}
