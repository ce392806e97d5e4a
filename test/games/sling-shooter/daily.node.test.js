import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playBot } from '../../support/aiming.js';
import { newRun, settingsOf } from '../../support/runs.js';

const newDaily = (options) => newRun({ mode: 'daily', ...options });

function setTime({ mock }, instant) {
  const RealDate = Date;
  // Called with `new`, so it cannot be an arrow function.
  return mock.method(globalThis, 'Date', function () {
    return new RealDate(instant);
  });
}

describe('daily', () => {
  it('is arcade at medium on a field of 360', () => {
    const arcade = { mode: 'arcade', difficulty: 'medium', fieldWidth: 360 };
    assert.deepEqual(settingsOf({ mode: 'daily' }), { ...settingsOf(arcade), mode: 'daily' });
    assert.deepEqual(
      playBot(newDaily(), { stride: 90 }).slice(0, -1),
      playBot(newRun(arcade), { stride: 90 }).slice(0, -1),
    );
  });

  for (const [instant, date] of [
    ['2031-03-04T23:59:59.999Z', '2031-03-04'],
    ['2031-03-04T19:00:00-05:00', '2031-03-05'],
    ['2032-01-01T08:00:00+09:00', '2031-12-31'],
  ]) {
    it(`has the seed ${date} at ${instant}`, (test) => {
      setTime(test, instant);
      assert.equal(newDaily({ seed: undefined }).replay().seed, date);
      assert.notEqual(newRun({ mode: 'arcade', seed: undefined }).replay().seed, date);
    });
  }

  it('takes a seed that is set', () => assert.equal(newDaily({ seed: 'mine' }).replay().seed, 'mine'));

  it('ignores every other rule setting, with one warning that names them', ({ mock }) => {
    const warn = mock.method(console, 'warn', () => {});
    const given = {
      difficulty: 'hard',
      timeLimit: 5,
      spawnInterval: 9,
      speedupInterval: 9,
      speedup: 0.5,
      circleChance: 1,
      triangleChance: 0,
      greenChance: 1,
      orangeChance: 0,
      redChance: 0,
      switchInterval: 1,
      enemySpeed: 9,
      lives: 0,
      fieldWidth: 900,
    };
    assert.deepEqual(settingsOf({ mode: 'daily', ...given }), settingsOf({ mode: 'daily' }));
    assert.deepEqual(
      warn.mock.calls.map((call) => call.arguments[0]),
      [`sling-shooter: this mode ignores ${Object.keys(given).join(', ')}.`],
    );
  });

  it('does not warn of settings that it has anyway', ({ mock }) => {
    const warn = mock.method(console, 'warn', () => {});
    newDaily(settingsOf({ mode: 'daily' }));
    assert.equal(warn.mock.callCount(), 0);
  });
});
