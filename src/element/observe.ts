/** Ties an observer's life to a signal, as `addEventListener` does for a listener. */
export function until<Observer extends { disconnect(): void }>(
  signal: AbortSignal,
  observer: Observer,
): Observer {
  signal.addEventListener('abort', () => observer.disconnect());
  return observer;
}
