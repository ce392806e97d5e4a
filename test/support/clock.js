// Far above the browser's own ids, so that a frame requested before installing can still be cancelled.
const FIRST_ID = 1_000_000_000;

/**
 * Replaces a window's animation frames with a clock that the test turns by hand.
 * Install it before the code under test asks for a frame. Frames run synchronously, and what they throw reaches
 * the test.
 */
export function installClock(win = window) {
  const { requestAnimationFrame, cancelAnimationFrame } = win;
  const callbacks = new Map();
  let nextId = FIRST_ID;
  // Always the same start, so that timestamps round the same way in every run.
  let now = 1000;

  win.requestAnimationFrame = (callback) => {
    callbacks.set(nextId, callback);
    return nextId++;
  };
  win.cancelAnimationFrame = (id) => {
    if (!callbacks.delete(id)) cancelAnimationFrame.call(win, id);
  };

  function runFrameAt(time) {
    now = time;
    // As in a browser, a callback requested during a frame waits for the next, and one cancelled does not run.
    for (const [id, callback] of [...callbacks]) {
      if (callbacks.delete(id)) callback(now);
    }
  }

  return {
    /** How many callbacks are waiting for a frame. */
    get pending() {
      return callbacks.size;
    },

    /** Runs one frame, `ms` after the last. */
    frame(ms = 1000 / 60) {
      runFrameAt(now + ms);
    },

    /** Runs the frames that a screen refreshing at `hz` shows in `seconds`. */
    advance(seconds, hz = 60) {
      const start = now;
      const frames = Math.round(seconds * hz);
      for (let frame = 1; frame <= frames; frame++) runFrameAt(start + (frame * 1000) / hz);
    },

    /** Waits for the browser to render, so that resize and intersection observers report. The clock stands still. */
    async realFrame() {
      // A frame's callbacks come before its layout, and intersections are reported in a task after that.
      for (let i = 0; i < 2; i++) await new Promise((resolve) => requestAnimationFrame.call(win, resolve));
      await new Promise((resolve) => setTimeout(resolve));
    },

    /** Gives the window its own frames back. Waiting callbacks never run. */
    uninstall() {
      Object.assign(win, { requestAnimationFrame, cancelAnimationFrame });
      callbacks.clear();
    },
  };
}
