import { launch } from 'puppeteer-core';
import { chromiumOptions } from '../scripts/browsers/puppeteer.js';
import { startRefusingProxy } from '../scripts/browsers/network.js';
import { bundle, openSite } from './site.js';

const FIELD = { width: 360, height: 640 };

/** A browser and a site for it to visit. */
export async function openLab() {
  const site = await openSite();
  const probe = bundle('page/probe.js');
  const options = chromiumOptions(await startRefusingProxy());
  // KAPLAY has no renderer but WebGL, which without a GPU has to be asked for.
  const browser = await launch({ ...options, args: [...options.args, '--enable-unsafe-swiftshader'] });
  const system = await browser.target().createCDPSession();

  async function readMeters(session) {
    const { metrics } = await session.send('Performance.getMetrics');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const mainThread = metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    // Without a GPU, this process composites and runs WebGL in software.
    const { cpuTime } = processInfo.find(({ type }) => type === 'GPU');
    return { mainThread, withGpuProcess: mainThread + cpuTime * 1000 };
  }

  const toolsFor = (page, session) => ({
    page,
    slowDown: (rate) => session.send('Emulation.setCPUThrottlingRate', { rate }),

    /** The milliseconds of CPU that the browser spends while some work is awaited. */
    async cpuTimeOf(work) {
      const before = await readMeters(session);
      await work();
      const after = await readMeters(session);
      return {
        mainThread: after.mainThread - before.mainThread,
        withGpuProcess: after.withGpuProcess - before.withGpuProcess,
      };
    },

    /** The bytes that scripts and the DOM still hold after a full collection. */
    async heap() {
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize = 0 } = await session.send('Runtime.getHeapUsage');
      return usedSize + embedderHeapUsedSize;
    },
  });

  return {
    site,
    version: (await browser.version()).replace(/.*\/(\d+).*/, 'Chromium $1'),

    /** Opens a URL in a tab with no cache and no storage, and returns what `use` makes of it. */
    async visit(url, { viewport = FIELD, prepare }, use) {
      const context = await browser.createBrowserContext();
      try {
        const page = await context.newPage();
        const session = await page.createCDPSession();
        const tab = toolsFor(page, session);
        // A scene that has crashed would cost nothing, and so win.
        const crash = new Promise((_, reject) => page.once('pageerror', reject));
        await page.setViewport(viewport);
        await page.evaluateOnNewDocument(probe);
        await session.send('Emulation.setFocusEmulationEnabled', { enabled: true });
        await session.send('Performance.enable', { timeDomain: 'threadTicks' });
        await prepare?.(tab);
        return await Promise.race([crash, page.goto(url).then(() => use(tab))]);
      } finally {
        await context.close();
      }
    },

    async close() {
      await browser.close();
      site.close();
    },
  };
}
