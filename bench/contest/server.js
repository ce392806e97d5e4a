// Starts, kills and stops the server that is measured.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeConfig } from '../../server/test/support.js';

/** Seconds on the server's clock for each real one. Its day then lasts twelve minutes. */
export const SPEED = 120;

/** The rate limits are on, as by default. The seed is daily, so that the runs can be recorded beforehand. */
const configOf = (timeLimit) => ({
  contests: {
    summer: {
      game: 'sling-shooter',
      settings: { mode: 'arcade', timeLimit, lives: 0 },
      seed: 'daily',
      triesPerDay: 3,
      ticketLasts: '24h',
      prizes: [{ id: 'gold', score: 0, text: '20% off' }],
    },
  },
  trustProxy: 1,
});

export async function openServer(database, { timeLimit = 60 } = {}) {
  const options = { config: writeConfig(configOf(timeLimit)), database, startedAt: Date.now(), speed: SPEED };
  let child;
  let exited;
  const reply = async () => {
    const [message] = await Promise.race([once(child, 'message'), exited]);
    if (!child.connected) throw new Error('The server has stopped.');
    return message;
  };

  const server = {
    async start() {
      child = fork(new URL('serve.js', import.meta.url), [JSON.stringify(options)], {
        execArgv: [],
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      });
      exited = once(child, 'exit');
      server.url = await reply();
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
    /** Its `process.resourceUsage()`, which includes the workers. */
    usage() {
      child.send('usage');
      return reply();
    },
  };
  await server.start();
  return server;
}
