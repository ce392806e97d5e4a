import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertRefused, bodyOf, MOLES, startContest } from './support.js';

const TERMS = '/v1/contests/summer';
const SHOP = 'https://shop.example';
const configWith = (rest) => ({ contests: { summer: MOLES }, ...rest });

it('answers /health, describes its routes, and logs each request', async (t) => {
  const server = await startContest(t);
  assert.deepEqual(await bodyOf(server.request('GET', '/health')), { status: 'ok' });
  const description = await bodyOf(server.request('GET', '/openapi.json'));
  assert.equal(description.openapi, '3.1.0');
  for (const [, name] of JSON.stringify(description).matchAll(/#\/components\/schemas\/(\w+)/g)) {
    assert.ok(name in description.components.schemas, name);
  }

  assertRefused(await server.as().me(), 401, 'unauthorized');
  const { method, route, status, reason } = server.log.at(-1);
  assert.deepEqual([method, route, status, reason], ['GET', '/v1/contests/:id/me', 401, 'unauthorized']);
});

it('is not healthy without its database', async (t) => {
  const server = await startContest(t);
  await server.services.db.destroy();
  assertRefused(await server.request('GET', '/health'), 500, 'server-error');
});

it('refuses an unknown address with a reason', async (t) => {
  const server = await startContest(t);
  for (const id of ['winter', '__proto__', 'constructor', '%00', '%E0%A4%A', 'summer/more']) {
    assertRefused(await server.request('GET', `/v1/contests/${id}`), 404, 'not-found');
  }
  assertRefused(await server.request('DELETE', TERMS), 404, 'not-found');
});

it('limits the size of a body on every route, with or without a length', async (t) => {
  const server = await startContest(t);
  const { token } = await server.newPlayer();
  const body = JSON.stringify({ name: 'x'.repeat(32_000) });
  for (const [method, path] of [
    ['POST', '/v1/players'],
    ['POST', `${TERMS}/tickets`],
    ['PATCH', `${TERMS}/me`],
    ['DELETE', `${TERMS}/me`],
  ]) {
    assertRefused(await server.request(method, path, { token, body }), 413, 'too-large');
    const stream = new Blob([body]).stream();
    const response = await fetch(server.url + path, { method, body: stream, duplex: 'half' });
    assertRefused({ status: response.status, body: await response.json() }, 413, 'too-large');
  }
});

it('words a refusal in the language that is asked for, or else in English', async (t) => {
  const server = await startContest(t, {
    contest: { fields: [{ name: 'to', type: 'email', label: 'E-mail $&' }] },
  });
  const { token } = await server.newPlayer();
  async function messageIn(language) {
    const options = { token, body: { fields: { to: 'nobody' } }, headers: { 'Accept-Language': language } };
    return (await server.request('PATCH', `${TERMS}/me`, options)).body.message;
  }
  const messages = await Promise.all('en ar de es fr it ja ko nl pl pt tr zh'.split(' ').map(messageIn));
  assert.equal(new Set(messages).size, 13);
  for (const message of messages) assert.ok(message.includes('E-mail $&'), message);

  for (const [asked, given] of [
    ['de-AT', 'de'],
    ['PT-br', 'pt'],
    ['zh-Hans-CN', 'zh'],
    ['sv, fr;q=0.8, de;q=0.9', 'de'],
    ['sv', 'en'],
    ['constructor', 'en'],
  ]) {
    assert.equal(await messageIn(asked), await messageIn(given), asked);
  }
});

it('lets only the contest’s origins read it from a page, refusals included', async (t) => {
  const contests = { summer: { ...MOLES, origins: [`${SHOP}/`] }, winter: MOLES };
  const server = await startContest(t, { config: { contests } });
  const allowed = async (method, path, origin) =>
    (await server.request(method, path, { headers: { Origin: origin } })).headers.get(
      'Access-Control-Allow-Origin',
    );
  for (const [method, path] of [
    ['GET', TERMS],
    ['GET', `${TERMS}/me`],
    ['POST', '/v1/players'],
    ['OPTIONS', '/v1/tickets/any/run'],
  ]) {
    assert.equal(await allowed(method, path, SHOP), SHOP);
    assert.equal(await allowed(method, path, `${SHOP}.other.example`), null);
  }
  assert.equal(await allowed('GET', '/v1/contests/winter', SHOP), null);
  assert.equal(await allowed('GET', '/v1/admin/contests/summer/export.csv', SHOP), null);

  const headers = { Origin: SHOP, 'Access-Control-Request-Headers': 'authorization,idempotency-key' };
  const preflight = await server.request('OPTIONS', `${TERMS}/tickets`, { headers });
  assert.equal(preflight.status, 204);
  assert.equal(preflight.headers.get('Access-Control-Allow-Headers'), 'authorization,idempotency-key');
});

it('limits requests by player where known, and else by address', async (t) => {
  const server = await startContest(t, { config: configWith({ limits: { requestsPerMinute: 2 } }) });
  const [eager, calm] = [await server.newPlayer(), await server.newPlayer()];
  const answer = await server.as('made-up').board();
  assertRefused(answer, 429, 'rate-limit');
  assert.ok(answer.headers.get('Retry-After') > 0);

  await bodyOf(eager.me());
  await bodyOf(eager.board());
  assertRefused(await eager.ticket(), 429, 'rate-limit');
  await bodyOf(calm.ticket());
  await bodyOf(server.request('GET', '/health'));
});

it('has no limit at 0', async (t) => {
  const limits = { requestsPerMinute: 0, newPlayersPerHour: 0 };
  const server = await startContest(t, { config: configWith({ limits }) });
  assert.ok((await server.newPlayer()).token);
});

/** Whether a new player is let in from each of these X-Forwarded-For, where each address may make one. */
async function admitted(t, trustProxy, forwarded) {
  const server = await startContest(t, {
    config: configWith({ trustProxy, limits: { newPlayersPerHour: 1 } }),
  });
  const statuses = [];
  for (const addresses of forwarded) {
    statuses.push(
      (await server.request('POST', '/v1/players', { headers: { 'X-Forwarded-For': addresses } })).status,
    );
  }
  return { statuses, warnings: server.log.filter(({ level }) => level === 40).map(({ msg }) => msg) };
}

it('ignores forwarded addresses without trustProxy, and warns once', async (t) => {
  const { statuses, warnings } = await admitted(t, 0, ['192.0.2.1', '192.0.2.2']);
  assert.deepEqual(statuses, [201, 429]);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /trustProxy/);
});

it('believes only as many proxies as it is told of, and counts an IPv6 network as one', async (t) => {
  const cases = {
    '192.0.2.1, 198.51.100.1': 201,
    '192.0.2.2, 198.51.100.1': 201,
    '203.0.113.9, 192.0.2.1, 198.51.100.2': 429,
    '192.0.2.1:5000, 198.51.100.1': 429,
    '::ffff:192.0.2.1, 198.51.100.1': 429,
    '2001:db8:0:1::1, 198.51.100.1': 201,
    '[2001:db8:0:1::2]:5000, 198.51.100.1': 429,
    '2001:db8:0:2::1, 198.51.100.1': 201,
  };
  assert.deepEqual(await admitted(t, 2, Object.keys(cases)), {
    statuses: Object.values(cases),
    warnings: [],
  });
});
