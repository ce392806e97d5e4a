import { whileConnected, type Host } from './base-element.js';

/** With less of an element in view than this, a button along its edge may be out of reach. */
const WHOLE = 0.95;

/** Calls back when the window changes width, as a turned phone's does, and leaves part of the element out of view. */
export function whenTurnedOutOfView(host: Host, callback: () => void): void {
  whileConnected(host, (signal) => {
    const view = host.ownerDocument.defaultView ?? window;
    // Only an observer knows of outer frames. It reports once, since scrolling is no reason to call back.
    const observer = new view.IntersectionObserver((entries) => {
      observer.disconnect();
      if (entries.at(-1)!.intersectionRatio < WHOLE) callback();
    });
    // The height alone also changes with a phone's toolbars and keyboard.
    let width = view.innerWidth;
    const onResize = () => {
      if (view.innerWidth !== width) observer.observe(host);
      width = view.innerWidth;
    };
    view.addEventListener('resize', onResize, { signal });
    signal.addEventListener('abort', () => observer.disconnect());
  });
}
