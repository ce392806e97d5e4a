const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/** The trace events of a page's main thread while some work is awaited, earliest first. It must draw a frame. */
export async function traceMainThread(page, work) {
  await page.tracing.start({ categories: CATEGORIES });
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.tdur);
  // A task sorts before what it holds.
  return events.sort((a, b) => a.ts - b.ts || b.dur - a.dur);
}

/** The thread's own time, so that waiting for a core does not count. The slowdown does. */
export const cpuMsOf = ({ tdur }) => tdur / 1000;
