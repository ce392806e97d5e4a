import {
  interpolate,
  type Entity,
  type Frame,
  type Point,
  type RunContext,
  type View,
} from '../../../kit/index.js';
import { CEILING_Y, FLOOR_Y } from '../sim/tuning.js';
import type { JetpackTypes } from '../sim/types.js';
import { drawPilot } from './pilot.js';
import { puffJet, react } from './reactions.js';
import { forEachProp } from './scenery.js';
import { SPRITES } from './sprites.js';
import { drawThing } from './things.js';

/** The time from one puff of the jet to the next. */
const PUFF_TICKS = 6;
/** How far into the field things fade, in field units. */
const FADE_WIDTH = 28;

/** Our scenery beside the field is dimmed, and nothing that matters is drawn there. */
function confineToField({ context, viewport, theme }: Frame): void {
  const { left, top, scale, field, bitmap } = viewport;
  // At whole pixels, since a soft-edged clip slows everything that is drawn through it.
  const x = Math.round(-left * scale);
  const y = Math.round(-top * scale);
  const width = Math.round(field.width * scale);
  const height = Math.round(field.height * scale);
  if (!theme.images.backdrop) {
    context.fillStyle = '#2b2150b3';
    context.fillRect(0, y, x, height);
    context.fillRect(x + width, y, bitmap.width, height);
  }
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

/** A host's backdrop is not dimmed, so nothing would explain a cut at the field's sides. Things fade out instead. */
function fadeAtSides({ context, viewport: { left, top, scale, field } }: Frame): void {
  // The field reaches the element's own sides.
  if (left > -1) return;
  context.save();
  context.globalCompositeOperation = 'destination-out';
  for (const [side, inwards] of [
    [0, FADE_WIDTH],
    [field.width, -FADE_WIDTH],
  ] as const) {
    const x = Math.round((side - left) * scale);
    const fade = context.createLinearGradient(x, 0, x + inwards * scale, 0);
    fade.addColorStop(0, '#000');
    fade.addColorStop(1, '#0000');
    context.fillStyle = fade;
    // The ground is on this canvas too, and must stay whole.
    context.fillRect(x, (CEILING_Y - top) * scale, inwards * scale, (FLOOR_Y - CEILING_Y) * scale);
  }
  context.restore();
}

export function createView(run: RunContext<JetpackTypes>): View<JetpackTypes> {
  const { state: cave } = run;
  let puffedAt = 0;

  return {
    show: (cue) => react(cue, run),

    tick() {
      if (!cave.held.thrust || cave.carrier || cave.tick < puffedAt + PUFF_TICKS) return;
      puffedAt = cave.tick;
      puffJet(run);
    },

    draw(frame) {
      const { context, sprites, blend } = frame;
      const cameraX = cave.cameraX - cave.scrolled * (1 - blend);
      const inField = (entity: Entity): Point => {
        const { x, y } = interpolate(entity, frame);
        return { x: x - cameraX, y };
      };
      forEachProp(frame, cameraX, (name, at) => sprites.blit(SPRITES.scenery[name], at));
      context.save();
      confineToField(frame);
      for (const thing of cave.things) drawThing(frame, thing, inField(thing), thing === cave.carrier);
      if (frame.theme.images.backdrop) fadeAtSides(frame);
      const rival = run.rival();
      if (rival) drawPilot(frame, rival, inField(rival.player), true);
      drawPilot(frame, cave, inField(cave.player));
      context.restore();
    },
  };
}
