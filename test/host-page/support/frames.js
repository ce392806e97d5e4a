import { installClock } from '../../support/clock.js';
import { afterTest, clock, render } from '../../support/game.js';

const clocks = new WeakMap();

/** The manual clock of the window that an element is in. */
export const clockOf = (element) => clocks.get(element.ownerDocument.defaultView) ?? clock;

/**
 * Opens a fresh page in a frame until the test ends, and returns its window. `policy` is its
 * Content-Security-Policy, `allow` its permissions, and `scripts` are loaded by plain script tags. See page.js for
 * `window.host`.
 */
export async function openPage({ policy, allow = '', scripts = [], width = 420, height = 680 } = {}) {
  const url = new URL('page.html', import.meta.url);
  if (policy) url.searchParams.set('csp', policy);
  for (const script of scripts) url.searchParams.append('script', script);
  const frame = Object.assign(document.createElement('iframe'), { allow, src: url, width, height });
  // WebKit leaves a page without focus when its focused frame is removed.
  afterTest(() => window.focus());
  await new Promise((resolve) => {
    frame.onload = resolve;
    render('').append(frame);
  });
  const view = frame.contentWindow;
  clocks.set(view, installClock(view));
  return view;
}
