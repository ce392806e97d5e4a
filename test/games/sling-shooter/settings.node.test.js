import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { enemiesOf } from '../../support/aiming.js';
import { newRun, settingsOf } from '../../support/runs.js';

const DEFAULTS = {
  mode: 'classic',
  difficulty: 'medium',
  timeLimit: 0,
  spawnInterval: 15,
  speedupInterval: 25,
  speedup: 0.1,
  circleChance: 0.3,
  triangleChance: 0.7,
  greenChance: 0.45,
  orangeChance: 0.3,
  redChance: 0.25,
  switchInterval: 3,
  enemySpeed: 40,
  lives: 3,
  fieldWidth: 360,
};

/** The least and the most that are accepted, then values just outside. */
const RANGES = {
  timeLimit: [0, 3600, -0.001, 3600.001],
  spawnInterval: [0.01, 600, 0.009, 600.001],
  speedupInterval: [1, 3600, 0.999, 3600.001],
  speedup: [0, 0.9, -0.001, 0.901],
  circleChance: [0, 1, -0.001, '100.1%'],
  triangleChance: [0, 1, -0.001, '100.1%'],
  greenChance: [0, 1, -0.001, '100.1%'],
  orangeChance: [0, 1, -0.001, '100.1%'],
  redChance: [0, 1, -0.001, '100.1%'],
  switchInterval: [0.1, 600, 0.099, 600.001],
  enemySpeed: [1, 600, 0.999, 600.001],
  lives: [0, 99, -1, 100],
  fieldWidth: [280, 1280, 279.999, 1280.001],
};

describe("sling-shooter's settings", () => {
  it('default to the classic rules', () => assert.deepEqual(settingsOf(), DEFAULTS));

  for (const [name, [least, most, ...outside]] of Object.entries(RANGES)) {
    it(`take ${name} from ${least} to ${most}`, () => {
      for (const value of [least, most]) assert.equal(settingsOf({ [name]: value })[name], value);
      for (const value of outside) {
        assert.throws(() => newRun({ [name]: value }), new RegExp(`${name}=.* out of range`));
      }
    });
  }

  it('refuse an unknown mode', () => assert.throws(() => newRun({ mode: 'zen' }), /mode="zen".*classic/));
});

describe('difficulty', () => {
  it('is exactly the defaults at medium', () => {
    assert.deepEqual(settingsOf({ difficulty: 'medium' }), DEFAULTS);
  });

  it('scales the pace and the speed, and nothing else', () => {
    const [easy, hard] = ['easy', 'hard'].map((difficulty) => settingsOf({ difficulty }));
    assert.ok(easy.spawnInterval > 15 && hard.spawnInterval < 15);
    assert.ok(easy.enemySpeed < 40 && hard.enemySpeed > 40);
    for (const settings of [easy, hard]) {
      assert.deepEqual({ ...settings, difficulty: 'medium', spawnInterval: 15, enemySpeed: 40 }, DEFAULTS);
    }
  });

  it('never scales a setting that is given', () => {
    for (const difficulty of ['easy', 'hard']) {
      const run = newRun({ difficulty, spawnInterval: 4, enemySpeed: 40 });
      run.step(239);
      assert.deepEqual(
        enemiesOf(run.snapshot()).map(({ vy }) => vy),
        [40],
      );
      run.step();
      assert.equal(enemiesOf(run.snapshot()).length, 2);
    }
  });
});
