// The contest server on each database: its pace under load, a board of a million, and kills.
import { hasPostgres, startPostgres } from '../../server/test/postgres.js';
import { bodyOf, newDatabase } from '../../server/test/support.js';
import { verifyReplay as verifyAsReleased } from '../../test/fixtures/releases/d889c79/headless.js';
import { addCodes, addPlayers } from '../contest/fill.js';
import { newToken, recordRuns, request, startPlayers, timeBoard, timeBoards } from '../contest/players.js';
import { openServer } from '../contest/server.js';
import { cpuTimeOf, median, quantile } from '../samples.js';
import { atLeast, atMost, figure } from '../table.js';

/** Enough to keep every worker busy, and too few to fill the queue. */
const REQUESTS_AT_ONCE = 64;
const WARM_UP_RUNS = 600;
const VERIFIER_WARM_UP_ROUNDS = 20;
const ROUNDS = 7;
const LOAD_SECONDS = 5;
const SAMPLED_PLAYERS = 300;
const CODES = 50_000;
const KILLS = 20;

/** How many of these runs a second release d889c79 verifies on one core. */
function releasedRate({ options: { seed, mode, timeLimit, lives }, replays }, rounds) {
  function verifyAll() {
    for (const replay of replays) {
      const verdict = verifyAsReleased(replay, { game: 'sling-shooter', seed, mode, timeLimit, lives });
      if (!verdict.ok) throw new Error(verdict.message);
    }
  }
  return (1000 * replays.length) / median(Array.from({ length: rounds }, () => cpuTimeOf(verifyAll)));
}

const cpuMsOf = ({ userCPUTime, systemCPUTime }) => (userCPUTime + systemCPUTime) / 1000;

/** A spell of load, which is timed once that many runs have been accepted. */
async function load(server, runs, warmUpRuns) {
  const players = startPlayers(server, runs, REQUESTS_AT_ONCE);
  const read = async () => ({
    cpu: cpuMsOf(await server.usage()),
    runs: players.accepted.length,
    at: Date.now(),
  });
  await players.waitFor(warmUpRuns);
  const before = await read();
  const boards = await timeBoards(server, players, LOAD_SECONDS);
  const after = await read();
  await players.stop();
  const accepted = after.runs - before.runs;
  return {
    rate: (1000 * accepted) / (after.at - before.at),
    cpu: (after.cpu - before.cpu) / accepted,
    boards,
  };
}

async function underLoad(open) {
  const { server, database } = await open();
  await addCodes(database, CODES);
  const runs = await recordRuns(server);
  // Both are several times slower until their code has been optimised.
  releasedRate(runs, VERIFIER_WARM_UP_ROUNDS);
  await load(server, runs, WARM_UP_RUNS);

  // In turns, so that a busy spell on the machine falls on both alike.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({ released: releasedRate(runs, ROUNDS), ...(await load(server, runs, REQUESTS_AT_ONCE)) });
  }
  const [rate, released, cpu] = ['rate', 'released', 'cpu'].map((key) =>
    median(rounds.map((round) => round[key])),
  );
  const boards = rounds.flatMap((round) => round.boards);
  return [
    {
      measure: 'accepted one-minute arcade runs a second, beside release d889c79’s verifier on one core',
      ...atLeast(rate / released, 1, '×'),
      detail: `${figure(rate)}, against ${figure(released)}; ${figure(cpu)} ms of CPU each`,
    },
    {
      measure: 'a board request during that load, 95%',
      ...atMost(quantile(boards, 0.95), 50, 'ms'),
      detail: `median ${figure(median(boards))} ms, of ${boards.length}`,
    },
  ];
}

async function atScale(open) {
  async function boardOf(count) {
    const { server, database } = await open();
    const tokens = await Promise.all(Array.from({ length: SAMPLED_PLAYERS }, () => newToken(server)));
    await addPlayers(database, count, tokens);
    const { rank } = await bodyOf(request(server, 'GET', '/contests/summer/me', { token: tokens[0] }));
    if (!rank) throw new Error('The sampled players are not on the board.');
    return { server, tokens, top: [], own: [] };
  }
  const [small, large] = await Promise.all([boardOf(100_000), boardOf(1_000_000)]);
  // In turns, so that a busy spell on the machine falls on both alike.
  for (let index = 0; index < SAMPLED_PLAYERS; index++) {
    for (const { server, tokens, top, own } of [small, large]) {
      top.push(await timeBoard(server));
      own.push(await timeBoard(server, tokens[index]));
    }
  }
  const players = startPlayers(large.server, await recordRuns(large.server), REQUESTS_AT_ONCE);
  await players.waitFor(WARM_UP_RUNS / 2);
  await players.stop();

  const compare = (measure, kind, share) => {
    const [few, many] = [small, large].map((board) => quantile(board[kind], share));
    return {
      measure,
      ...atMost(many / few, 3, '×'),
      detail: `${figure(many)} ms, against ${figure(few)} ms`,
    };
  };
  return [
    compare('the top ten, with 1,000,000 players over 100,000', 'top', 0.5),
    compare('the same for a player’s own rank and its ten rows', 'own', 0.5),
    compare('the same, 95%', 'own', 0.95),
    {
      measure: 'memory at that size',
      ...atMost(((await large.server.usage()).maxRSS * 1024) / 1e6, 400, 'MB'),
      detail: 'The server’s peak, workers included, under that load',
    },
  ];
}

async function killed(open) {
  // Short runs, so that a kill is likelier to fall inside a transaction.
  const { server, database } = await open({ timeLimit: 5 });
  await addCodes(database, CODES);
  const players = startPlayers(server, await recordRuns(server), REQUESTS_AT_ONCE / 2);
  for (let kill = 0; kill < KILLS; kill++) {
    await players.waitFor(10 + kill);
    await server.kill();
    await server.start();
  }
  await players.stop();

  const { accepted } = players;
  let lost = 0;
  for (const { token, score, prize } of accepted) {
    const { best, prizes } = await bodyOf(request(server, 'GET', '/contests/summer/me', { token }));
    if (best !== score || prizes.length !== 1 || prizes[0].code !== prize.code) lost++;
  }
  const givenTwice = accepted.length - new Set(accepted.map(({ prize }) => prize.code)).size;
  return [
    {
      measure: `acknowledged runs or prizes lost, or codes given twice, over ${KILLS} kills under load`,
      ...atMost(lost + givenTwice, 0, 'runs'),
      detail: `of ${figure(accepted.length)}, each with a code`,
    },
  ];
}

/** `postgres` is its address, or null for SQLite. */
async function measureOn(name, postgres) {
  const rows = [];
  for (const part of [underLoad, atScale, killed]) {
    const servers = [];
    async function open(options) {
      const database = await newDatabase(postgres);
      const server = await openServer(database, options);
      servers.push(server);
      return { server, database };
    }
    rows.push(...(await part(open).finally(() => Promise.all(servers.map((server) => server.stop())))));
  }
  return rows.map((row) => ({ ...row, measure: `Contest, ${name}: ${row.measure}` }));
}

export async function measure() {
  const rows = await measureOn('SQLite', null);
  if (!hasPostgres()) return [...rows, { measure: 'Contest, PostgreSQL', result: 'not installed' }];
  const { url, stop } = await startPostgres({ durable: true });
  return [...rows, ...(await measureOn('PostgreSQL', url).finally(stop))];
}
