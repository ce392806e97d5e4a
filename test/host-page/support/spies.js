// Changes to the browser that last until the test ends.
import { afterTest } from '../../support/game.js';

export function replace(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  afterTest(() =>
    original ? Object.defineProperty(object, name, original) : Reflect.deleteProperty(object, name),
  );
}

export function listen(target, type, listener, options) {
  target.addEventListener(type, listener, options);
  afterTest(() => target.removeEventListener(type, listener, options));
}

/** Collects the events of a type, even those that are stopped on their way. */
export function collect(type, target = window) {
  const events = [];
  listen(target, type, (event) => events.push(event), true);
  return events;
}

/** Collects the audio contexts that are made. Each counts its `notes`, and knows if it was `released`. */
export function watchAudio() {
  const contexts = [];
  class Watched extends AudioContext {
    notes = 0;
    released = false;
    constructor() {
      super();
      contexts.push(this);
    }
    createOscillator() {
      this.notes++;
      return super.createOscillator();
    }
    close() {
      this.released = true;
      return super.close();
    }
  }
  replace(window, 'AudioContext', Watched);
  return contexts;
}

/** The set of the looping sources that have been started, and not told to stop. */
export function watchLoops() {
  const loops = new Set();
  const { start, stop } = AudioBufferSourceNode.prototype;
  replace(AudioBufferSourceNode.prototype, 'start', function (...parameters) {
    if (this.loop) loops.add(this);
    start.apply(this, parameters);
  });
  replace(AudioBufferSourceNode.prototype, 'stop', function (...parameters) {
    loops.delete(this);
    stop.apply(this, parameters);
  });
  return loops;
}

/** The set of the product's timers that are waiting to fire. */
export function watchTimers() {
  const waiting = new Set();
  const { setTimeout, setInterval, clearTimeout } = window;
  const clear = (id) => {
    waiting.delete(id);
    clearTimeout(id);
  };
  const noted = (id) => {
    // The runner's commands set timers too.
    if (new Error().stack.includes('/dist/')) waiting.add(id);
    return id;
  };
  replace(window, 'setTimeout', (callback, delay) => {
    const id = setTimeout(() => {
      waiting.delete(id);
      callback();
    }, delay);
    return noted(id);
  });
  replace(window, 'setInterval', (callback, delay) => noted(setInterval(callback, delay)));
  replace(window, 'clearTimeout', clear);
  replace(window, 'clearInterval', clear);
  return waiting;
}

/** No driver can hide the tab that the tests run in, so this says what the browser would. */
export function setHidden(hidden) {
  replace(document, 'hidden', hidden);
  replace(document, 'visibilityState', hidden ? 'hidden' : 'visible');
  document.dispatchEvent(new Event('visibilitychange'));
}
