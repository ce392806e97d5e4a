export interface KeyListener {
  /** The game's keys, as `KeyboardEvent.code` names them. */
  codes: readonly string[];
  /** Called once for a press, however long it is held. */
  down(code: string): void;
  /** Also called when focus or the run goes away, so that nothing stays pressed. */
  up?(code: string): void;
}

export const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Takes the game's keys while the surface has focus, and leaves every other key alone. */
export function watchKeys(surface: HTMLElement, listener: KeyListener, signal: AbortSignal): void {
  const held = new Set<string>();
  const release = (code: string) => held.delete(code) && listener.up?.(code);
  const releaseAll = () => held.forEach(release);
  const onDown = (event: KeyboardEvent) => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (isShortcut(event)) return releaseAll();
    if (!listener.codes.includes(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    release(event.code);
    held.add(event.code);
    listener.down(event.code);
  };
  surface.addEventListener('keydown', onDown, { signal });
  // On the window, since a page may stop the event on its way down, and focus can go without a blur.
  const view = surface.ownerDocument.defaultView;
  view?.addEventListener('keyup', (event) => release(event.code), { signal, capture: true });
  surface.addEventListener('blur', releaseAll, { signal });
  signal.addEventListener('abort', releaseAll);
}
