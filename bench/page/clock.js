const TICK_MS = 1000 / 60;
/** Just under the gap that a game takes for a stall. */
const LONGEST_FRAME_TICKS = 10;

/**
 * Stands between a page and its animation frames. Each real frame is stamped one tick after the last, so that
 * it holds the same work however busy the machine is, and time can be skipped to reach a late moment. With
 * `keepsRealTime`, frames are as far apart as they really were, so that a game can tell that it is missing some.
 */
export function installClock() {
  const requestRealFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [lastId, now, lastReal, isRequested] = [0, undefined, 0, false];

  function runFrame(ticks) {
    now = (now ?? performance.now()) + ticks * TICK_MS;
    clock.onFrame?.(ticks);
    for (const [id, callback] of [...waiting]) {
      if (!waiting.delete(id)) continue;
      clock.callbacks++;
      callback(now);
    }
  }

  function onRealFrame(time) {
    const ticks = clock.keepsRealTime ? (time - lastReal) / TICK_MS : 1;
    lastReal = time;
    isRequested = false;
    runFrame(ticks);
  }

  window.requestAnimationFrame = (callback) => {
    if (!isRequested) requestRealFrame(onRealFrame);
    isRequested = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  const clock = {
    /** How many frame callbacks the page has had. */
    callbacks: 0,
    keepsRealTime: false,

    /** Resolves once that many real frames have been rendered. */
    async frames(count) {
      for (let frame = 0; frame < count; frame++) await new Promise(requestRealFrame);
      await new Promise((resolve) => setTimeout(resolve));
    },

    /** Runs that many ticks as fast as they go, with a real frame after every ten seconds of them. */
    async skip(ticks, ticksPerFrame = LONGEST_FRAME_TICKS) {
      for (let done = ticksPerFrame; done <= ticks; done += ticksPerFrame) {
        runFrame(ticksPerFrame);
        await (done % 600 ? undefined : clock.frames(1));
      }
    },
  };
  return clock;
}
