const FINGER = '(any-pointer: coarse)';

/** Whether the device can be touched, even if it has a mouse too. */
export const hasTouch = (): boolean => navigator.maxTouchPoints > 0 || matchMedia(FINGER).matches;

/** Calls back when a touch screen is plugged in or taken away. */
export function watchTouch(onChange: () => void, signal: AbortSignal): void {
  matchMedia(FINGER).addEventListener('change', onChange, { signal });
}
