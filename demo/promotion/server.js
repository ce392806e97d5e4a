import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Seeds } from './seeds.js';
import { MAX_REPLAY_BYTES, PRIZES } from './terms.js';
import { Verifier } from './verifier.js';

const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types sling-shooter";

const FILES = {
  '/': ['index.html', 'text/html; charset=utf-8'],
  '/page.css': ['page.css', 'text/css'],
  '/page.js': ['page.js', 'text/javascript'],
  '/terms.js': ['terms.js', 'text/javascript'],
  '/icon.svg': ['../../src/games/sling-shooter/art/projectile.svg', 'image/svg+xml'],
  '/sling-shooter.js': ['../../dist/standalone/sling-shooter.js', 'text/javascript'],
};

const json = (status, data) => ({ status, type: 'application/json', body: JSON.stringify(data) });
const refusal = (status, { reason, message }) => json(status, { ok: false, reason, message });

/** Returns nothing if the body is too large. The rest is read but not kept, so that the client hears the refusal. */
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_REPLAY_BYTES) chunks.push(chunk);
  }
  return size > MAX_REPLAY_BYTES ? undefined : Buffer.concat(chunks).toString();
}

export function createPromotion({ now = Date.now } = {}) {
  const seeds = new Seeds(now);
  const verifier = new Verifier();

  async function claim(request, seed) {
    const replay = await readBody(request);
    if (replay === undefined) {
      return refusal(413, {
        reason: 'too-large',
        message: `A replay may be ${MAX_REPLAY_BYTES} bytes at most.`,
      });
    }
    const { problem, answer } = seeds.claim(seed, replay, () => judge(replay, seed));
    return problem ? refusal(403, problem) : answer;
  }

  async function judge(replay, seed) {
    const verdict = await verifier.verify(replay, seed);
    if (!verdict.ok) return refusal(422, verdict);
    const { percent } = PRIZES.find(({ score }) => verdict.score >= score);
    const coupon = `ACORN-${randomBytes(4).toString('hex').toUpperCase()}`;
    return json(200, { ok: true, score: verdict.score, percent, coupon });
  }

  async function answer(request) {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const route = `${request.method} ${pathname}`;
    if (route === 'POST /seed') return json(200, { seed: seeds.issue() });
    if (route === 'POST /claim') return claim(request, searchParams.get('seed'));
    const [file, type] = (request.method === 'GET' && FILES[pathname]) || [];
    if (!file) return refusal(404, { reason: 'not-found', message: `There is no ${route}.` });
    return { status: 200, type, body: await readFile(new URL(file, import.meta.url)) };
  }

  const server = createServer(async (request, response) => {
    const { status, type, body } = await answer(request).catch((error) => {
      console.error(error);
      return refusal(500, { reason: 'server', message: 'Something went wrong on the server.' });
    });
    response.writeHead(status, { 'Content-Type': type, 'Content-Security-Policy': POLICY }).end(body);
  });
  return server.on('close', () => verifier.close());
}
