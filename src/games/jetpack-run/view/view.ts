import type { Burst } from '../../../shell/play/effects.js';
import type { Frame, PlayContext, View } from '../../../shell/play/engine.js';
import { placeOf } from '../../../shell/play/motion.js';
import { FIELD } from '../sim/tuning.js';
import type { JetpackTypes } from '../sim/types.js';
import { drawPilot } from './pilot.js';
import { forEachProp, SCENERY_SIZES } from './scenery.js';
import { coinTones, JET_TONES, TONES } from './sounds.js';
import { spriteOf } from './sprites.js';
import { drawThing } from './things.js';

const SPRAY: Burst = { count: 8, speed: 90, seconds: 0.5, size: [1, 0.4], gravity: 26 };
const EXHAUST: Burst = { count: 1, speed: 40, seconds: 0.45, size: [0.5, 1.3], gravity: 36 };

/** The colour of the puffs that each cue throws. */
const SPRAYS: Partial<Record<JetpackTypes['cue']['type'], string>> = {
  splashed: 'water',
  doused: 'water',
  hurt: 'pilot',
  tugged: '#ffb3d9',
  freed: '#ffb3d9',
  points: 'accent',
  health: '#f5455c',
  shield: 'water',
};

function drawScenery(frame: Frame, cameraX: number): void {
  forEachProp(frame.look.viewport, cameraX, (name, x, y, hangs, size) => {
    const [width, height] = SCENERY_SIZES[name];
    const sprite = spriteOf(frame, name, width, '', height);
    frame.sprites.stamp(sprite, x, y, hangs ? Math.PI : 0, size);
  });
}

/** The scenery beside the field is dimmed, and nothing that matters is drawn there. */
function confineToField({ pen, look: { viewport } }: Frame): void {
  const { left, top, scale, bitmap } = viewport;
  // At whole pixels, since a soft-edged clip slows everything that is drawn through it.
  const [x, y, width, height] = [-left, -top, FIELD.width, FIELD.height].map((units) =>
    Math.round(units * scale),
  ) as [number, number, number, number];
  pen.fillStyle = '#2b2150b3';
  pen.fillRect(0, y, x, height);
  pen.fillRect(x + width, y, bitmap.width, height);
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}

/** Draws the cave and answers its cues. It never changes it. */
export function createView({
  state: cave,
  effects,
  sound,
  shake,
  notify,
  words,
}: PlayContext<JetpackTypes>): View<JetpackTypes> {
  const { player } = cave;
  let puffedAt = 0;

  return {
    show({ type, at: { x, y }, points }) {
      const at = { x: x - cave.cameraX, y };
      const color = SPRAYS[type];
      sound(TONES[type] ?? coinTones(points!));
      if (color) effects.burst((frame) => spriteOf(frame, 'puff', 20, color), at, SPRAY);
      if (type === 'coin') effects.burst((frame) => spriteOf(frame, 'star', 16), at, { ...SPRAY, count: 3 });
      if (points)
        effects.label(
          words.number(points, { signDisplay: 'always' }),
          at,
          19,
          points < 0 ? 'ruby' : 'accent',
        );
      if (type === 'hurt') shake();
      if (type === 'caught') notify(words.text('caught'));
      if (type === 'health' || type === 'shield') notify(words.text(`power-up.${type}`));
    },

    draw(frame) {
      const { pen, blend, time } = frame;
      const cameraX = cave.cameraX - cave.scrolled * (1 - blend);
      drawScenery(frame, cameraX);
      pen.save();
      confineToField(frame);
      for (const thing of cave.things) {
        const { x, y } = placeOf(thing, frame);
        drawThing(frame, thing, x - cameraX, y, thing === cave.carrier);
      }
      const { x, y } = placeOf(player, frame);
      drawPilot(frame, cave, x - cameraX, y);
      pen.restore();

      if (!cave.held.thrust || cave.carrier || time < puffedAt + 0.1) return;
      puffedAt = time;
      sound(JET_TONES);
      effects.burst(
        (later) => spriteOf(later, 'puff', 20, '#ffffff77'),
        { x: x - cameraX - 26 * player.facing, y: y + 34 },
        EXHAUST,
      );
    },
  };
}
