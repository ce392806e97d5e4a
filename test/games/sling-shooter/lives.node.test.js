import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { enemiesOf, playBot } from '../../support/aiming.js';
import { boundsOf } from '../../support/outlines.js';
import { newRun, ofType, only, tickOf } from '../../support/runs.js';

describe('lives', () => {
  for (const shape of ['circle', 'triangle']) {
    it(`go down by one as a ${shape}'s outline reaches the ground, where it ends`, () => {
      const run = newRun({ ...only(shape), spawnInterval: 600 });
      const start = run.snapshot();
      const landing = tickOf((start.groundY - boundsOf(enemiesOf(start)[0]).bottom) / 40);
      assert.deepEqual(run.step(landing - 1), []);
      assert.equal(run.snapshot().health, 3);
      assert.deepEqual(run.step(), [
        { type: 'damage', game: 'sling-shooter', time: landing / 60, health: 2, amount: 1, cause: 'enemy' },
      ]);
      const { health, entities, score } = run.snapshot();
      assert.deepEqual({ health, entities, score }, { health: 2, entities: [], score: 0 });
    });
  }

  it('end the run with the last of them', () => {
    const events = newRun().step(3600);
    const told = events.map(({ type, health, reason }) => `${type} ${health ?? reason}`);
    assert.deepEqual(told, ['damage 2', 'damage 1', 'damage 0', 'game-over health']);
    assert.equal(events[3].time, events[2].time);
  });

  it('never go below 0 when several enemies land together', () => {
    for (const lives of [1, 2, 3, 4]) {
      const run = newRun({ ...only('circle'), spawnInterval: 0.01, enemySpeed: 600, lives });
      const events = run.step(600);
      assert.equal(ofType(events, 'damage').length, lives);
      assert.equal(ofType(events, 'game-over').length, 1);
      assert.equal(run.snapshot().health, 0);
    }
  });

  it('are kept by a player who hits everything', () => {
    const run = newRun({ ...only('green'), spawnInterval: 1, timeLimit: 30 });
    assert.equal(playBot(run).at(-1).reason, 'time');
    assert.equal(run.snapshot().health, 3);
  });

  it('cannot be lost when set to 0, and there is no damage', () => {
    const run = newRun({ lives: 0, spawnInterval: 1, enemySpeed: 600, timeLimit: 10 });
    const [over, ...others] = run.step(600);
    assert.deepEqual([over.type, over.reason, others], ['game-over', 'time', []]);
    assert.equal(over.stats.landed, 9);
  });
});
