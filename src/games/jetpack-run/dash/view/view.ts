import {
  interpolate,
  slide,
  TICK_RATE,
  type Frame,
  type Point,
  type RunContext,
  type View,
} from '../../../../kit/index.js';
import { halfWidthOf, standIn } from '../sim/scene.js';
import type { DashTypes, Kind } from '../sim/types.js';
import { drawGauges } from './gauges.js';
import { drawBee, drawHero, drawHint, drawWake, WAKE, type Mark } from './hero.js';
import { LANDS } from './lands.js';
import { celebrate, createReactions } from './reactions.js';
import { drawGround, drawScenery } from './scenery.js';
import { drawNest, drawThing } from './things.js';
import { drawWarnings } from './warnings.js';

/** From back to front. */
const LAYERS: Kind[][] = [['ring'], ['fire-line', 'coin', 'gift'], ['dragon'], ['ice-ball', 'boomerang']];

const FIREWORK_TICKS = 18;
const HUM_TICKS = 6;
const HUMS = { jet: slide('sawtooth', 70, 95, 0.16, 0.03), bee: slide('sawtooth', 170, 200, 0.14, 0.02) };
/** A bee that has lost its rider makes off at these speeds, for this long. */
const ESCAPE = { vx: -60, vy: -420, seconds: 0.9 };

export function createView(run: RunContext<DashTypes>): View<DashTypes> {
  const { state: dash, translator } = run;
  const stand = standIn(dash.fieldWidth);
  const inField = ({ x, y }: Point) => ({ x: x - dash.player.x + stand, y });
  const react = createReactions(run, inField);
  let marks: Mark[] = [];
  let thrown: (Point & { tick: number }) | undefined;

  function drawEscape(frame: Frame): void {
    if (!thrown || frame.reducedMotion) return;
    const seconds = frame.time - thrown.tick / TICK_RATE;
    const at = { x: thrown.x + ESCAPE.vx * seconds, y: thrown.y + ESCAPE.vy * seconds, angle: -0.6 };
    if (seconds < ESCAPE.seconds) drawBee(frame, at, 1 - seconds / ESCAPE.seconds);
  }

  return {
    get backdrop() {
      return LANDS[dash.land]!.backdrop;
    },

    show(cue) {
      if (cue.type === 'thrown' || cue.type === 'dismounted') {
        thrown = { ...inField(cue.at), tick: dash.tick };
      }
      react(cue);
    },

    tick() {
      const { tick, player, thrusts, isMounted } = dash;
      if (thrusts && tick % HUM_TICKS === 0) run.sound(isMounted ? HUMS.bee : HUMS.jet);
      if (dash.ending?.type === 'home' && tick % FIREWORK_TICKS === 0) celebrate(run);
      if (tick % WAKE.every) return;
      marks = marks.filter((mark) => tick - mark.tick < WAKE.ticks);
      if (!dash.ending) marks.push({ x: player.x, y: player.y, tick, thrusts: thrusts && !isMounted });
    },

    draw(frame) {
      const { left, right } = frame.viewport;
      const { x: distance, y } = interpolate(dash.player, frame);
      const cameraX = distance - stand;
      const hero = { x: stand, y };
      const shown = [...dash.things].flatMap((thing) => {
        const at = interpolate(thing, frame);
        const x = at.x - cameraX;
        const reach = halfWidthOf(thing);
        return x + reach > left && x - reach < right ? { thing, at: { x, y: at.y } } : [];
      });

      drawScenery(frame, dash, cameraX);
      drawGround(frame, dash, cameraX);
      if (!frame.reducedMotion) drawWake(frame, dash, marks, cameraX);
      for (const kinds of LAYERS) {
        for (const { thing, at } of shown) if (kinds.includes(thing.kind)) drawThing(frame, thing, at);
      }
      drawWarnings(frame, dash, stand);
      const rival = run.rival();
      if (rival) {
        const at = interpolate(rival.player, frame);
        drawHero(frame, rival, { x: at.x - cameraX, y: at.y }, true);
      }
      drawEscape(frame);
      drawHero(frame, dash, hero);
      const nest = shown.find(({ thing }) => thing.kind === 'nest');
      if (nest) drawNest(frame, nest.at, dash.ending?.type === 'home');
      if (frame.showsHint && !dash.ending) drawHint(frame, hero);
      drawGauges(frame, dash, translator.text('dash.multiplier', { count: dash.multiplier }));
    },
  };
}
