// Real input and browser state for tests. Positions are in CSS pixels from the top window's corner.
// The runner's side is in scripts/runner.
import { executeServerCommand, sendKeys as sendNamedKeys, sendMouse } from '@web/test-runner-commands';

export { resetMouse, sendMouse } from '@web/test-runner-commands';

const { userAgent } = navigator;

/** @type {'chromium' | 'firefox' | 'webkit'} */
export const browserName = /Firefox\//.test(userAgent)
  ? 'firefox'
  : /Chrome\//.test(userAgent)
    ? 'chromium'
    : 'webkit';

/** A test that only Chromium can be driven through. Elsewhere it is skipped, with `why` in its title. */
export function itInChromium(title, why, test) {
  return browserName === 'chromium' ? it(title, test) : it.skip(`${title} (Chromium only: ${why})`, test);
}

/** Takes one of `{ down }`, `{ up }` or `{ press }` with a `KeyboardEvent.key` or "Space", or `{ type: text }`. */
export function sendKeys(action) {
  const [[kind, key]] = Object.entries(action);
  // Only Chromium knows the space bar by name.
  return sendNamedKeys(key === 'Space' && kind !== 'type' ? { [kind]: ' ' } : action);
}

/** Turns the wheel over a point. The page may scroll some frames later: wait for its `scroll` event. */
export async function sendWheel([x, y], { deltaX = 0, deltaY = 0 }) {
  await sendMouse({ type: 'move', position: [Math.round(x), Math.round(y)] });
  await executeServerCommand('wheel', { deltaX, deltaY });
}

/** Answers 503 to every request whose path or query contains `text`. */
export const failRequests = (text) => executeServerCommand('fail-requests', { text });

/** Keeps every request whose path or query contains `text` waiting. */
export const holdRequests = (text) => executeServerCommand('hold-requests', { text });

/** Ends all failing and holding. Held requests go on to succeed. */
export const restoreRequests = () => executeServerCommand('restore-requests');

/** The address of a page, to be served with a Content-Security-Policy header. */
export function withPolicy(page, policy) {
  const url = new URL(page, location.href);
  url.searchParams.set('csp', policy);
  return url.href;
}

/** Has Node verify a replay, as a server would. Returns the verdict. */
export const verifyInNode = (replay, options) =>
  executeServerCommand('verify-in-node', { text: JSON.stringify(replay), options });

// The rest need Chromium, and reject elsewhere.

const sendTouch = (type, id, [x, y] = []) => executeServerCommand('touch', { type, id, x, y });

/** Real touches. Give each further finger its own number. */
export const touch = {
  start: (position, finger = 0) => sendTouch('touchStart', finger, position),
  move: (position, finger = 0) => sendTouch('touchMove', finger, position),
  end: (finger = 0) => sendTouch('touchEnd', finger),
  /** The system takes every finger away. Harmless when none is down. */
  cancel: () => sendTouch('touchCancel'),
};

/** Sets these preferences and clears the others, so `emulateMedia()` clears them all. */
export function emulateMedia({ reducedMotion, forcedColors, colorScheme } = {}) {
  return executeServerCommand('media-features', [
    { name: 'prefers-reduced-motion', value: reducedMotion ? 'reduce' : '' },
    { name: 'forced-colors', value: forcedColors ? 'active' : '' },
    { name: 'prefers-color-scheme', value: colorScheme ?? '' },
  ]);
}

/** Changes `devicePixelRatio`, as a move to another monitor does. It starts at 1. */
export const setPixelRatio = (ratio) => executeServerCommand('pixel-ratio', { ratio });

/** Resizes the top window. With no size, it goes back to its usual one. */
export const setWindowSize = (size = {}) => executeServerCommand('window-size', size);

/** Makes the device one whose only pointer is a finger, or puts it back. */
export const setTouchScreen = (enabled) => executeServerCommand('touch-screen', { enabled });

/** Collects garbage, so that a `WeakRef` to anything unreachable is empty afterwards. */
export const collectGarbage = () => executeServerCommand('collect-garbage');

/** How many event listeners the page holds after collecting garbage. Compare it with an earlier count. */
export const countListeners = () => executeServerCommand('count-listeners');
