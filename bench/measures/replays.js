import { createRun, packReplay } from '../../dist/headless.js';
import { BUSY_MINUTES } from '../../test/support/busy-minutes.js';
import { BOTS, play } from '../bots.js';
import { atMost, figure, listOf } from '../table.js';

/** The sharp bot's replay of arcade, the costliest mode to play again, a tick before its end. With no lives it lasts. */
function arcadeRun(seconds) {
  const run = createRun('sling-shooter', { seed: 'replays', mode: 'arcade', lives: 0, timeLimit: seconds });
  const { replay } = play(run, BOTS.sharp).at(-1);
  const ticks = replay.ticks - 1;
  return { ...replay, ticks, actions: replay.actions.filter(({ tick }) => tick < ticks) };
}

/** The milliseconds of each task of the page's main thread while some work is awaited, by the clock and of CPU. */
async function tasksDuring(page, work) {
  await page.tracing.start({ categories: ['toplevel'] });
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  return traceEvents
    .filter(({ name }) => name === 'ThreadControllerImpl::RunTask')
    .filter(({ pid, tid }) => mainThreads.some((thread) => thread.pid === pid && thread.tid === tid))
    .map(({ dur = 0, tdur = 0 }) => ({ clock: dur / 1000, cpu: tdur / 1000 }));
}

async function seeking({ page }) {
  await page.$eval(
    'sling-shooter',
    async (game, replay) => {
      game.focus();
      await game.watch(replay);
      game.pause();
      window.ended = new Promise((resolve) => game.addEventListener('replay-end', resolve));
      await probe.frames(2);
    },
    arcadeRun(180),
  );
  const tasks = await tasksDuring(page, async () => {
    await page.keyboard.press('End');
    await page.evaluate(() => window.ended.then(() => probe.frames(1)));
  });
  const longest = (kind) => Math.max(...tasks.map((task) => task[kind]));
  const total = tasks.reduce((sum, { cpu }) => sum + cpu, 0);
  return {
    measure: 'Seeking to the end of three minutes of arcade: longest task',
    ...atMost(longest('cpu'), 50, 'ms of CPU'),
    detail: `${figure(longest('clock'))} ms by the clock; ${figure(total)} ms of CPU in all`,
  };
}

async function restoring({ page, cpuTimeOf }) {
  const replay = arcadeRun(600);
  let elapsed;
  const { mainThread } = await cpuTimeOf(async () => {
    elapsed = await page.$eval(
      'sling-shooter',
      async (game, from) => {
        const start = performance.now();
        await game.start({ from });
        if (game.phase !== 'paused') throw new Error('The run was not restored.');
        return performance.now() - start;
      },
      replay,
    );
  });
  return {
    measure: 'Restoring ten minutes of arcade',
    ...atMost(elapsed / 1000, 2, 's'),
    detail: `${figure(mainThread)} ms of CPU, for ${figure(replay.actions.length)} shots`,
  };
}

async function tokenLength() {
  const lengths = {};
  for (const [game, busyMinute] of Object.entries(BUSY_MINUTES)) {
    lengths[game] = (await packReplay(busyMinute())).length;
  }
  return {
    measure: 'The token of a minute of the busiest play',
    ...atMost(Math.max(...Object.values(lengths)), 1500, 'characters'),
    detail: listOf(lengths),
  };
}

export async function measure({ site, visit }) {
  const url = site.publish('sling-shooter', '<sling-shooter></sling-shooter>');
  return [await visit(url, {}, seeking), await visit(url, {}, restoring), await tokenLength()];
}
