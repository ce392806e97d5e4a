import { expect } from '@open-wc/testing';
import '../../../dist/sling-shooter.js';
import { botShot, shoot } from '../../support/aiming.js';
import { verifyInNode } from '../../support/commands.js';
import { logEvents, mount, play, useGames } from '../../support/game.js';
import { playBotUntil } from '../../support/sling.js';

/** Every third shot is wild, so that many rebound or pass a magnet. */
function wildBot() {
  let shots = 0;
  return (snapshot) => {
    const aimed = botShot(snapshot);
    return aimed && ++shots % 3 === 0 ? shoot(0.8 * Math.sin(shots), 0.6) : aimed;
  };
}

describe('a run played in this browser', () => {
  useGames();

  async function playAndVerify(attributes, options) {
    const log = logEvents();
    const game = await mount(`<sling-shooter width="301" height="480" muted ${attributes}></sling-shooter>`);
    await play(game);
    const kinds = new Set();
    playBotUntil(game, ({ entities }) => void entities.forEach(({ kind }) => kinds.add(kind)), wildBot());
    const [{ replay, score, time, stats }] = log.of('game-over');
    const verdict = await verifyInNode(replay, { game: 'sling-shooter', allow: ['fieldWidth'], ...options });
    expect(verdict, verdict.message).to.include({ ok: true, score, time });
    expect(stats.hits).to.be.above(30);
    return { kinds, stats };
  }

  it('has the same score in Node: classic', async () => {
    await playAndVerify('seed="c" spawn-interval="0.5" enemy-speed="90" lives="30" time-limit="40"', {
      seed: 'c',
      spawnInterval: 0.5,
      enemySpeed: 90,
      lives: 30,
      timeLimit: 40,
    });
  }).timeout(60_000);

  it('has the same score in Node: arcade, with magnets, a boss and bank shots', async () => {
    const options = { mode: 'arcade', seed: 'a', lives: 30, timeLimit: 100 };
    const { kinds, stats } = await playAndVerify(
      'mode="arcade" seed="a" lives="30" time-limit="100"',
      options,
    );
    expect([...kinds]).to.include.members(['magnet', 'boss', 'power-up']);
    expect(stats.wave).to.be.at.least(5);
    expect(stats.bankShots).to.be.above(0);
  }).timeout(60_000);
});
