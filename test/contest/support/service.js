// The real contest server, on a clock of its own, behind a network that can fail.
import { createRun } from '../../../dist/headless.js';
import { bodyOf, startContest } from '../../../server/test/support.js';
import { startNetwork } from './network.js';

export const RUN_SECONDS = 10;

const CONTEST = {
  title: 'Summer splash',
  game: 'sling-shooter',
  settings: { mode: 'arcade', timeLimit: RUN_SECONDS, lives: 0 },
  triesPerDay: 2,
  prizes: [{ id: 'any', score: 0, text: '10% off' }],
};

/**
 * Its contest `summer` is open, and has the codes 007-A and 007-B. `winter` is the same, but has yet to open.
 * It all stops when `test` ends.
 */
export async function startService(test, { origin, contest, limits }) {
  const summer = { ...CONTEST, origins: [origin], ...contest };
  const winter = { ...summer, opens: '2099-12-01', closes: undefined };
  const config = { contests: { summer, winter }, limits };
  let server = await startContest(test, { config });
  const { clock, database } = server;
  const network = await startNetwork(() => server.url);
  test.after(network.close);
  await bodyOf(server.upload('any', 'code\r\n007-A\r\n007-B\r\n'));

  return {
    src: `${network.origin}/v1/contests/summer`,
    network,
    clock,
    admin: (...parameters) => bodyOf(server.admin(...parameters)),
    stop: () => server.stop(),
    async restart() {
      server = await startContest(test, { config, clock, database });
    },

    /** Another player's run, in which they do nothing unless `play` does. */
    async enter(name, play) {
      const player = await server.newPlayer();
      const ticket = await bodyOf(player.ticket());
      const run = createRun(summer.game, { ...ticket.settings, seed: ticket.seed });
      play?.(run);
      run.step(Infinity);
      clock.advance(ticket.settings.timeLimit * 1000);
      await bodyOf(player.submit(ticket, run.replay()));
      await bodyOf(player.me('PATCH', { name }));
    },
  };
}
