// The load: new players who each take a ticket and send its run, and visitors who read the board.
import { randomBytes, randomUUID } from 'node:crypto';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRun } from '../../dist/headless.js';
import { bodyOf } from '../../server/test/support.js';
import { BOTS, play } from '../bots.js';
import { SPEED } from './server.js';

const RETRY_MS = 100;
const MOST_TRIES = 600;
const BOARD_EVERY_MS = 50;

/** Each comes from an address of its own, as through a proxy. `fetch` would take three times the CPU from the server. */
export async function request({ url }, method, path, { token, key, body } = {}) {
  const headers = {
    'X-Forwarded-For': randomBytes(4).join('.'),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { 'Idempotency-Key': key }),
  };
  const response = await new Promise((resolve, reject) =>
    http.request(`${url}/v1${path}`, { method, headers }, resolve).on('error', reject).end(body),
  );
  return { status: response.statusCode, body: await json(response) };
}

/** Asks again while the server is down or busy, as `<game-contest>` does. */
async function insist(...args) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const answer = await request(...args).catch(() => undefined);
    if (answer && !['busy', 'too-soon'].includes(answer.body.reason)) return bodyOf(answer);
    await sleep(RETRY_MS);
  }
  throw new Error('The server does not answer.');
}

export const newToken = async (server) => (await insist(server, 'POST', '/players')).token;

const ticketFor = (server, token) =>
  insist(server, 'POST', '/contests/summer/tickets', { token, key: randomUUID() });

/** The sharp bot's runs of the day's seed, as JSON. The server keeps no verdicts, so it plays each one every time. */
export async function recordRuns(server) {
  const { seed, settings } = await ticketFor(server, await newToken(server));
  const options = { ...settings, seed };
  const record = (noise) => play(createRun('sling-shooter', options), BOTS.sharp, { seed: noise }).at(-1);
  return { options, replays: [...'abcdefgh'].map((noise) => JSON.stringify(record(noise).replay)) };
}

/** A new player with a ticket, and the time at which their run will be over. */
async function startTry(server, { timeLimit }) {
  const token = await newToken(server);
  const { ticket } = await ticketFor(server, token);
  return { token, ticket, endsAt: performance.now() + (timeLimit * 1000) / SPEED };
}

/** Keeps that many requests under way until `stop()`. `accepted` gains each answer, with its player's token. */
export function startPlayers(server, { options, replays }, count) {
  const accepted = [];
  let isOn = true;
  async function playOn(first) {
    // New players come while earlier ones play. Waiting for each would cap the rate, however fast the server.
    const playing = [];
    for (let turn = first; isOn; turn++) {
      playing.push(await startTry(server, options));
      if (playing[0].endsAt > performance.now()) continue;
      const { token, ticket } = playing.shift();
      const body = replays[turn % replays.length];
      accepted.push({ token, ...(await insist(server, 'PUT', `/tickets/${ticket}/run`, { token, body })) });
    }
  }
  const finished = Promise.all(Array.from({ length: count }, (_, index) => playOn(index)));
  return {
    accepted,
    /** Waits for that many more runs to be accepted. */
    async waitFor(more) {
      for (const goal = accepted.length + more; accepted.length < goal;)
        await Promise.race([sleep(5), finished]);
    },
    stop() {
      isOn = false;
      return finished;
    },
  };
}

/** The milliseconds that a board takes: the top ten, or with a token, the ten around that player. */
export async function timeBoard(server, token) {
  const start = performance.now();
  await bodyOf(request(server, 'GET', `/contests/summer/board${token ? '?around=me' : ''}`, { token }));
  return performance.now() - start;
}

/** Reads both kinds of board at a steady rate, without waiting for answers, so that a stall is fully counted. */
export async function timeBoards(server, { accepted }, seconds) {
  const times = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(BOARD_EVERY_MS)) {
    times.push(timeBoard(server, times.length % 2 ? accepted.at(-1).token : undefined));
  }
  return Promise.all(times);
}
