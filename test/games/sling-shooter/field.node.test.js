import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertNear, newRun } from '../../support/runs.js';

describe('the field', () => {
  it('is 360 by 640 in a headless run', () => {
    assert.deepEqual(newRun().snapshot().field, { width: 360, height: 640 });
  });

  for (const fieldWidth of [280, 360, 777.5, 1280]) {
    describe(`${fieldWidth} wide`, () => {
      const { field, groundY, sling } = newRun({ fieldWidth }).snapshot();

      it('is still 640 high', () => assert.deepEqual(field, { width: fieldWidth, height: 640 }));

      it('has a strip of ground along the bottom', () => assert.ok(groundY > 560 && groundY < 640));

      it('has a loaded sling, centred above the ground', () => {
        assert.equal(sling.x, fieldWidth / 2);
        assert.ok(sling.y < groundY);
        assert.equal(sling.loaded, true);
      });

      it('has room for a full pull of at least 90 to end 40 above the bottom edge', () => {
        assert.ok(sling.maxPull >= 90);
        assert.ok(sling.y + sling.maxPull <= 640 - 40);
      });

      it('has a range that is the distance to a top corner', () => {
        assertNear(sling.range, Math.hypot(fieldWidth / 2, sling.y));
      });
    });
  }
});
