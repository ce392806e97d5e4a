import { expect } from '@open-wc/testing';
import {
  advanceUntil,
  button,
  clock,
  dragSling,
  logEvents,
  mount,
  part,
  play,
  press,
  pullToHit,
  textOf,
  useGames,
  warnings,
} from '../../support/game.js';

describe('the standalone file', () => {
  useGames();

  before(async () => {
    const script = Object.assign(document.createElement('script'), {
      src: '/dist/standalone/sling-shooter.js',
    });
    await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  });

  it('plays: a drag scores, the run ends once, and it plays again', async () => {
    const log = logEvents();
    const game = await mount(
      '<sling-shooter height="560" seed="a" lives="1" spawn-interval="5" enemy-speed="100" green-chance="100%"></sling-shooter>',
    );
    await play(game);
    const enemy = () => game.snapshot().entities.find(({ kind }) => kind === 'enemy');
    advanceUntil(() => enemy().y > 200);
    await dragSling(game, pullToHit(game, enemy()));
    advanceUntil(() => game.score > 0, 1);
    const { score } = game;
    expect(log.of('score')).to.have.length(1);
    expect(log.of('score')[0]).to.include({ game: 'sling-shooter', score, points: score });

    advanceUntil(() => game.phase === 'over');
    clock.advance(5);
    await game.updateComplete;
    expect(log.of('game-over')).to.have.length(1);
    expect(log.of('game-over')[0]).to.include({ score, best: score, reason: 'health' });
    expect(textOf(part(game, 'final-score'))).to.equal(`Score ${score}`);

    await press(game, 'Play again');
    expect(game).to.include({ phase: 'playing', score: 0 });
    expect(button(game, 'Pause')).to.exist;
    expect(log.types.filter((type) => type !== 'achievement')).to.eql([
      'game-start',
      'score',
      'damage',
      'game-over',
      'game-start',
    ]);
    expect(warnings).to.eql([]);
  });
});
