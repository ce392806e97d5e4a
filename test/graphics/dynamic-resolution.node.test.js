import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { DynamicResolution } from '../../src/graphics/dynamic-resolution.js';

const SCREEN_RATIO = 3;

/** A device that shows a frame at the first refresh after it is ready. `costAt` gives its milliseconds at a ratio. */
function deviceOf({ screenRatio = SCREEN_RATIO, hz = 60 } = {}) {
  const resolution = new DynamicResolution();
  const refresh = 1000 / hz;
  const device = {
    changes: 0,
    get ratio() {
      return Math.min(screenRatio, resolution.limit);
    },
    /** Returns the share of frames that came later than a sixtieth of a second. */
    play(seconds, costAt) {
      let [frames, late] = [0, 0];
      for (let time = 0; time < seconds * 1000; frames++) {
        const ms = Math.ceil(costAt(device.ratio, frames) / refresh) * refresh;
        if (resolution.noteFrame(ms, screenRatio)) device.changes++;
        if (ms > 17) late++;
        time += ms;
      }
      return late / frames;
    },
  };
  return device;
}

/** A frame that costs that much at the screen's own ratio, nearly all of it for pixels. */
const filling = (ms) => (ratio) => 1 + ms * (ratio / SCREEN_RATIO) ** 2;

describe('dynamic resolution', () => {
  it('leaves a fast device alone, at any refresh rate', () => {
    for (const hz of [60, 75, 90, 120, 144]) {
      const device = deviceOf({ hz });
      device.play(60, filling(5));
      assert.equal(device.changes, 0, `${hz} Hz`);
    }
  });

  it('leaves it alone through hiccups and a short busy spell', () => {
    const device = deviceOf();
    device.play(30, (_, frame) => (frame % 40 ? 4 : 120));
    device.play(2, () => 4);
    device.play(0.2, () => 50);
    device.play(2, () => 4);
    assert.equal(device.changes, 0);
  });

  it('brings a slow device to 60 frames a second within five seconds', () => {
    const property = fc.property(fc.integer({ min: 17, max: 130 }), (ms) => {
      const device = deviceOf();
      device.play(5, filling(ms));
      assert.ok(filling(ms)(device.ratio) <= 1000 / 60, `ratio ${device.ratio}`);
      assert.ok(device.ratio >= 1);
    });
    fc.assert(property, { seed: 1 });
  });

  it('tries a step up less and less often while it fails', () => {
    const device = deviceOf();
    device.play(180, filling(35));
    device.changes = 0;
    assert.ok(device.play(120, filling(35)) < 0.02);
    assert.ok(device.changes <= 2);
  });

  it('is sharp again once the device can keep up', () => {
    const device = deviceOf();
    device.play(5, filling(60));
    assert.ok(device.ratio < 2);
    device.play(30, filling(4));
    assert.equal(device.ratio, SCREEN_RATIO);
  });

  it('is sharp again on a screen held to 30 frames a second, where fewer pixels do not help', () => {
    const device = deviceOf({ hz: 30 });
    device.play(6, filling(4));
    assert.equal(device.ratio, SCREEN_RATIO);
    device.changes = 0;
    device.play(60, filling(4));
    assert.equal(device.changes, 0);
  });

  it('never gives a CSS pixel less than one bitmap pixel', () => {
    const device = deviceOf({ screenRatio: 1 });
    device.play(20, () => 100);
    assert.equal(device.changes, 0);
  });
});
