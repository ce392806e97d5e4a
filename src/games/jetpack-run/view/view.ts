import { placeOf, type Burst, type Frame, type RunContext, type View } from '../../../kit/index.js';
import { FIELD } from '../sim/tuning.js';
import type { JetpackTypes } from '../sim/types.js';
import { drawPilot } from './pilot.js';
import { react } from './reactions.js';
import { forEachProp, SCENERY_SIZES } from './scenery.js';
import { JET_TONES } from './sounds.js';
import { spriteOf } from './sprites.js';
import { drawThing } from './things.js';

const EXHAUST: Burst = { count: 1, speed: 40, seconds: 0.45, size: [0.5, 1.3], gravity: 36 };
/** The time from one puff of the jet to the next. */
const EXHAUST_TICKS = 6;

function drawScenery(frame: Frame, cameraX: number): void {
  forEachProp(frame.viewport, cameraX, (name, x, y, hangs, size) => {
    const [width, height] = SCENERY_SIZES[name];
    const sprite = spriteOf(frame, name, width, '', height);
    frame.sprites.stamp(sprite, x, y, hangs ? Math.PI : 0, size);
  });
}

/** The scenery beside the field is dimmed, and nothing that matters is drawn there. */
function confineToField({ context, viewport }: Frame): void {
  const { left, top, scale, bitmap } = viewport;
  // At whole pixels, since a soft-edged clip slows everything that is drawn through it.
  const [x, y, width, height] = [-left, -top, FIELD.width, FIELD.height].map((units) =>
    Math.round(units * scale),
  ) as [number, number, number, number];
  context.fillStyle = '#2b2150b3';
  context.fillRect(0, y, x, height);
  context.fillRect(x + width, y, bitmap.width, height);
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

export function createView(run: RunContext<JetpackTypes>): View<JetpackTypes> {
  const { state: cave, effects, sound } = run;
  const { player } = cave;
  let puffedAt = 0;

  return {
    show: (cue) => react(cue, run),

    tick() {
      const { tick } = cave;
      if (!cave.held.thrust || cave.carrier || tick < puffedAt + EXHAUST_TICKS) return;
      puffedAt = tick;
      sound(JET_TONES);
      effects.burst(
        (later) => spriteOf(later, 'puff', 20, '#ffffff77'),
        { x: player.x - cave.cameraX - 26 * player.facing, y: player.y + 34 },
        EXHAUST,
      );
    },

    draw(frame) {
      const { context, blend } = frame;
      const cameraX = cave.cameraX - cave.scrolled * (1 - blend);
      drawScenery(frame, cameraX);
      context.save();
      confineToField(frame);
      for (const thing of cave.things) {
        const { x, y } = placeOf(thing, frame);
        drawThing(frame, thing, x - cameraX, y, thing === cave.carrier);
      }
      const { x, y } = placeOf(player, frame);
      drawPilot(frame, cave, x - cameraX, y);
      context.restore();
    },
  };
}
