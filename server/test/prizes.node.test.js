import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bodyOf, MINUTE, replayOf, startContest } from './support.js';

const prizes = [
  { id: 'silver', score: 100, text: '10% off' },
  { id: 'gold', score: 200, text: '20% off' },
];
const codesOf = async (player) => (await bodyOf(player.me())).prizes.map(({ code }) => code);

async function startWithCodes(t, codes, contest) {
  const server = await startContest(t, { contest: { prizes, ...contest } });
  for (const [prize, file] of Object.entries(codes)) await bodyOf(server.upload(prize, file));
  return server;
}

it('gives the best prize that a run reaches, unless the player has it or a better', async (t) => {
  const server = await startWithCodes(t, { silver: 'S1\nS2\nS3', gold: 'G1\nG2\nG3' });
  const [climber, ace] = [await server.newPlayer(), await server.newPlayer()];
  assert.equal((await climber.play(1)).prize, null);
  assert.deepEqual((await climber.play(2)).prize, { id: 'silver', text: '10% off', code: 'S1' });
  assert.equal((await climber.play(3)).prize, null);
  assert.equal((await climber.play(4)).prize.code, 'G1');
  assert.equal((await climber.play(5)).prize, null);
  assert.deepEqual(await codesOf(climber), ['G1', 'S1']);

  assert.equal((await ace.play(4)).prize.code, 'G2');
  assert.equal((await ace.play(2)).prize, null);
  assert.deepEqual(await codesOf(ace), ['G2']);
});

it('falls back on a lesser prize, and serves those who waited at the next upload, earliest first', async (t) => {
  const server = await startWithCodes(t, { silver: 'S1' });
  const [third, second, first] = [
    await server.newPlayer(),
    await server.newPlayer(),
    await server.newPlayer(),
  ];
  await third.play(1);
  assert.equal((await first.play(4)).prize.code, 'S1');
  const ticket = await bodyOf(second.ticket());
  server.clock.advance(MINUTE);
  const resend = async () => (await bodyOf(second.submit(ticket, replayOf(ticket, 4)))).prize;
  assert.equal(await resend(), null);
  await third.play(6);
  await first.play(7);

  await bodyOf(server.upload('gold', 'G1\nG2'));
  await bodyOf(server.upload('silver', 'S2\nS3'));
  assert.deepEqual(await Promise.all([first, second, third].map(codesOf)), [['G1', 'S1'], ['G2'], ['S2']]);
  assert.equal(await resend(), null);
});

it('gives a shared code to all, or a prize with no code', async (t) => {
  const contest = {
    prizes: [
      { ...prizes[0], code: 'none' },
      { ...prizes[1], code: 'SUMMER' },
    ],
  };
  const server = await startContest(t, { contest });
  for (const player of [await server.newPlayer(), await server.newPlayer()]) {
    assert.deepEqual((await player.play(2)).prize, { id: 'silver', text: '10% off', code: null });
    assert.equal((await player.play(4)).prize.code, 'SUMMER');
  }
});

it('reserves a code at once, and shows it once the required fields are filled', async (t) => {
  const fields = [
    { name: 'email', type: 'email', required: true },
    { name: 'terms', type: 'checkbox', required: true },
    { name: 'town' },
  ];
  const server = await startWithCodes(t, { gold: 'G1' }, { fields });
  const [player, later] = [await server.newPlayer(), await server.newPlayer()];
  const complete = { fields: { email: 'a@shop.example', terms: true } };
  assert.deepEqual((await player.play(4)).prize, { id: 'gold', text: '20% off', code: null });
  await bodyOf(later.me('PATCH', complete));
  assert.equal((await later.play(4)).prize, null);

  await bodyOf(player.me('PATCH', { fields: { email: 'b@shop.example', terms: false } }));
  assert.deepEqual(await codesOf(player), [null]);
  assert.equal((await bodyOf(player.me('PATCH', complete))).prizes[0].code, 'G1');
});

it('gives back no code and no try to a player who erases themselves', async (t) => {
  const server = await startWithCodes(t, { gold: 'G1\nG2' }, { triesPerDay: 2 });
  const player = await server.newPlayer();
  await player.play(4);
  assert.equal((await bodyOf(player.me('DELETE'))).triesLeft, 1);
  assert.equal((await player.play(4)).prize, null);
  assert.equal((await (await server.newPlayer()).play(4)).prize.code, 'G2');
});

it('keeps a prize that was won when it leaves the configuration', async (t) => {
  const server = await startWithCodes(t, { gold: 'G1' });
  const player = await server.newPlayer();
  const { prize } = await player.play(4);
  await server.stop();

  const contest = { prizes: [{ ...prizes[0], code: 'SHARED' }] };
  const again = (await startContest(t, { contest, database: server.database })).as(player.token);
  assert.equal((await again.play(2)).prize, null, 'They have a better one.');
  assert.deepEqual((await bodyOf(again.me())).prizes, [prize]);
});
