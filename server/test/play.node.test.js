import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bodyOf, startContest } from './support.js';

it('takes a player from a ticket to the board', async (t) => {
  const server = await startContest(t, {
    contest: { prizes: [{ id: 'gold', score: 50, text: 'Gold', code: '007' }] },
  });
  const player = await server.newPlayer();
  const prize = { id: 'gold', text: 'Gold', code: '007' };
  assert.deepEqual(await player.play(1), { score: 50, best: 50, rank: 1, prize });
  await bodyOf(player.me('PATCH', { name: 'Zoë' }));
  const entries = [{ rank: 1, name: 'Zoë', score: 50, run: '1' }];
  assert.deepEqual(await bodyOf(player.board('around=me')), { total: 1, entries });
});
