// Lends the stage, its sprites and its effects to a host's drawing, which works in field units and by name.
import { TICK_RATE } from '../../core/time.js';
import { toAttribute } from '../../element/attributes.js';
import { fillCircle, type Context2D, type Theme } from '../../graphics/drawing.js';
import type { Burst } from '../../graphics/effects.js';
import type { Frame as StageFrame } from '../../graphics/frame.js';
import type { Sprite } from '../../graphics/sprite-table.js';
import { useFieldUnits } from '../../graphics/viewport.js';
import type { RunContext, View } from '../../player/definition.js';
import type { Effects, Frame, GameDefinition, Placement, Surface } from './game-definition.js';
import { entryOf, type OwnTypes } from './to-rules.js';

const TEXT_SIZE = 22;
const BURST: Burst = { count: 9, speed: 150, seconds: 0.55, scale: { from: 1, to: 0.35 }, fall: 30 };

export type Sprites = Record<string, Sprite>;

/** An offscreen context has all that a painter needs of a canvas's. */
export const surfaceOf = (context: Context2D, { colors }: Theme) => ({ context, colors }) as Surface;

export function spritesOf({ sprites = {} }: GameDefinition): Sprites {
  const entries = Object.entries(sprites).map(([name, { width, height, paint }]): [string, Sprite] => [
    name,
    { width, height, image: toAttribute(name), paint: (context, theme) => paint(surfaceOf(context, theme)) },
  ]);
  return Object.fromEntries(entries);
}

const speckOf = (color: string): Sprite => ({
  width: 16,
  height: 16,
  image: 'particle',
  paint: (context, { colors }) =>
    fillCircle(context, { x: 0, y: 0, radius: 7 }, entryOf(colors, color, 'colour')),
});

/** Runs some drawing in field units, and leaves the context as it was. */
export function drawIn(
  stage: StageFrame,
  table: Sprites,
  draw: (frame: Omit<Frame, 'message'>) => void,
): void {
  const { context, viewport, theme, sprites, blend, time, reducedMotion } = stage;
  const secondsBack = (1 - blend) / TICK_RATE;
  function copy(
    sprite: Sprite,
    { x, y, vx = 0, vy = 0, angle = 0, scale = 1, opacity = 1 }: Placement,
  ): void {
    const at = { x: x - vx * secondsBack, y: y - vy * secondsBack, angle, scale, opacity };
    // It follows a camera that `context.translate()` has moved.
    const { e, f } = context.getTransform();
    at.x += e / viewport.scale + viewport.left;
    at.y += f / viewport.scale + viewport.top;
    context.save();
    context.resetTransform();
    if (angle || scale !== 1) sprites.draw(sprite, at);
    else sprites.blit(sprite, at);
    context.restore();
  }
  context.save();
  useFieldUnits(context, viewport);
  draw({
    ...surfaceOf(context, theme),
    viewport,
    time,
    reducedMotion,
    sprite: (name, at) => copy(entryOf(table, name, 'sprite'), at),
    text: (text, { size = TEXT_SIZE, color, ...at }) => copy(sprites.text(String(text), { size, color }), at),
  });
  context.restore();
}

export function createView(definition: GameDefinition, run: RunContext<OwnTypes>): View<OwnTypes> {
  const { state, translator, sound, shake, notify } = run;
  const table = spritesOf(definition);
  const specks: Sprites = {};
  const message: Effects['message'] = (key, blanks) => translator.text(key, blanks);
  const effects: Effects = {
    burst(at, { color = 'accent', sprite, count = BURST.count } = {}) {
      const thrown = sprite ? entryOf(table, sprite, 'sprite') : (specks[color] ??= speckOf(color));
      run.effects.burst(thrown, at, { ...BURST, count, blit: !sprite });
    },
    label: (text, at) => run.effects.label(String(text), at),
    sound,
    shake,
    notify,
    message,
  };
  return {
    show: ({ type, fields }) => definition.on?.[type]?.(fields, effects),
    draw: (stage) =>
      drawIn(stage, table, (frame) =>
        definition.draw(state.own, { ...frame, message, settings: state.settings }),
      ),
  };
}
