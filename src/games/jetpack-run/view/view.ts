import {
  interpolate,
  type Entity,
  type Frame,
  type Point,
  type RunContext,
  type View,
} from '../../../kit/index.js';
import type { JetpackTypes } from '../sim/types.js';
import { drawPilot } from './pilot.js';
import { puffJet, react } from './reactions.js';
import { forEachProp } from './scenery.js';
import { SPRITES } from './sprites.js';
import { drawThing } from './things.js';

/** The time from one puff of the jet to the next. */
const PUFF_TICKS = 6;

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
      const rival = run.rival();
      if (rival) drawPilot(frame, rival, inField(rival.player), true);
      drawPilot(frame, cave, inField(cave.player));
      context.restore();
    },
  };
}
