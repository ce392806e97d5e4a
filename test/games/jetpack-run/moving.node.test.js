import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertNear } from '../../support/runs.js';
import { DIVE, hold } from './bots.js';
import { act, EMPTY, newRun, pilot, stepUntil } from './runs.js';

const [HIGHEST, LOWEST] = [46, 404];

/** The height above the floor at each tick, until the player lands. */
function flightOf(run) {
  const heights = [];
  do {
    run.step();
    heights.push(LOWEST - pilot(run).y);
  } while (heights.at(-1) > 0);
  return heights;
}

function atCeiling() {
  const run = newRun(EMPTY);
  act(run, hold('thrust'), 90);
  return run;
}

describe('the player', () => {
  it('stands still until told otherwise', () => {
    const run = newRun(EMPTY);
    const before = pilot(run);
    run.step(600);
    assert.deepEqual(pilot(run), before);
  });

  for (const runSpeed of [60, 220, 500]) {
    it(`runs at a run-speed of ${runSpeed}, and stops within a tenth of a second's way`, () => {
      const run = newRun({ ...EMPTY, runSpeed });
      act(run, hold('right'), 60);
      const { x, y, vx } = pilot(run);
      assertNear(vx, runSpeed, 0.1);
      act(run, hold('right', false), 60);
      assertNear(pilot(run).x, x, runSpeed / 10);
      assert.deepEqual([y, pilot(run).vx], [LOWEST, 0]);
    });
  }

  it('faces the way it last walked, and stands when both ways are held', () => {
    const run = newRun(EMPTY);
    act(run, hold('left'), 10);
    assert.ok(pilot(run).vx < 0);
    act(run, hold('right'), 60);
    assert.deepEqual([pilot(run).vx, pilot(run).facing], [0, -1]);
    act(run, hold('left', false));
    assert.equal(pilot(run).facing, 1);
  });

  it('jumps for a tap, even one within a tick, and higher for a longer one', () => {
    const peaks = [0, 6, 12].map((ticks) => {
      const run = newRun(EMPTY);
      act(run, hold('thrust'), ticks);
      run.act(hold('thrust', false));
      return Math.round(Math.max(...flightOf(run)));
    });
    assert.deepEqual(peaks, [52, 86, 120]);
  });

  it('flies to the ceiling while thrust is held, and stays there', () => {
    const run = atCeiling();
    run.step(300);
    assert.equal(pilot(run).y, HIGHEST);
  });

  it('hovers when tapped three times a second', () => {
    const run = newRun(EMPTY);
    for (let tap = 0; tap < 8; tap++) {
      act(run, hold('thrust'), 5);
      act(run, hold('thrust', false), 15);
      assertNear(pilot(run).y, 290, 60);
    }
  });

  it('falls ever faster, and dives in half the time', () => {
    const [falling, diving] = [atCeiling(), atCeiling()];
    for (const run of [falling, diving]) run.act(hold('thrust', false));
    diving.act(DIVE);
    const [fall, dive] = [flightOf(falling), flightOf(diving)];
    assert.ok(fall[20] - fall[21] > 3 * (fall[3] - fall[4]));
    assert.ok(dive.length < fall.length / 2, `${dive.length} and ${fall.length} ticks`);
  });

  it('records no action that does nothing', () => {
    const run = newRun(EMPTY);
    act(run, [DIVE, hold('left', false), hold('right'), hold('right')]);
    assert.deepEqual(run.replay().actions, [{ tick: 0, ...hold('right') }]);
  });
});

describe('the view', () => {
  it('follows forward, never scrolls back, and stops the player at its left edge', () => {
    const run = newRun(EMPTY);
    run.act(hold('right'));
    stepUntil(run, ({ cameraX }) => cameraX > 500);
    act(run, hold('right', false), 60);
    const { cameraX, distance } = run.snapshot();
    assertNear(pilot(run).x, cameraX + 220);
    assertNear(distance, pilot(run).x - 140);
    act(run, hold('left'), 300);
    assert.deepEqual([run.snapshot().cameraX, run.snapshot().distance], [cameraX, distance]);
    assert.deepEqual([pilot(run).x, pilot(run).vx], [cameraX + 16, 0]);
  });
});
