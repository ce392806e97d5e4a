// Lends the stage, its sprites and its effects to a host's drawing, which works in field units and by name.
import type { Point } from '../../core/maths.js';
import type { ReadonlyState } from '../../core/simulation.js';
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

/** What a picture is of, and what it is drawn with. */
interface Subject {
  definition: GameDefinition;
  state: ReadonlyState<OwnTypes['state']>;
  table: Sprites;
  /** Only the title screen has none. */
  message?: Frame['message'];
}

/** Has the game draw its state, and leaves the context as it was. */
export function drawState(stage: StageFrame, { definition, state, table, message }: Subject): void {
  const { context, viewport, theme, sprites, blend, time, reducedMotion } = stage;
  const secondsBack = (1 - blend) / TICK_RATE;
  const between = ({ x = 0, y = 0, vx = 0, vy = 0 }: Partial<Placement>) => ({
    x: x - vx * secondsBack,
    y: y - vy * secondsBack,
  });

  function copy(sprite: Sprite, placement: Placement): void {
    const { angle = 0, scale = 1, scaleX = 1, scaleY = 1, opacity } = placement;
    if (!Number.isFinite(placement.x + placement.y)) {
      throw new TypeError(`A place needs two numbers, but has x: ${placement.x}, y: ${placement.y}.`);
    }
    // The sprites know only the field, so they are told how far the context has been moved.
    const { e, f } = context.getTransform();
    const { x, y } = between(placement);
    const at = {
      x: x + e / viewport.scale + viewport.left,
      y: y + f / viewport.scale + viewport.top,
      opacity,
    };
    context.save();
    context.resetTransform();
    if (!angle && scale === 1 && scaleX === 1 && scaleY === 1) sprites.blit(sprite, at);
    else sprites.draw(sprite, { ...at, angle, scale, scaleX, scaleY });
    context.restore();
  }

  const { x, y } = between(definition.camera?.(state.own) ?? {});
  const { left, top, right, bottom } = viewport;
  context.save();
  useFieldUnits(context, viewport);
  context.translate(-x, -y);
  definition.draw(state.own, {
    ...surfaceOf(context, theme),
    viewport: { left: left + x, top: top + y, right: right + x, bottom: bottom + y },
    settings: state.settings,
    time,
    reducedMotion,
    isTitle: !message,
    message: message ?? (() => ''),
    sprite: (name, at) => copy(entryOf(table, name, 'sprite'), at),
    text(text, { size = TEXT_SIZE, color, ...at }) {
      if (color) entryOf(theme.colors, color, 'colour');
      if (message) copy(sprites.text(String(text), { size, color }), at);
    },
  });
  context.restore();
}

export function createView(definition: GameDefinition, run: RunContext<OwnTypes>): View<OwnTypes> {
  const { state, translator, sound, shake, notify } = run;
  const table = spritesOf(definition);
  const specks: Sprites = {};
  const message: Effects['message'] = (key, blanks) => {
    entryOf(definition.messages, key, 'message');
    return translator.text(key, blanks);
  };
  const inField = (at: Point) => {
    const { x = 0, y = 0 } = definition.camera?.(state.own) ?? {};
    return { x: at.x - x, y: at.y - y };
  };
  const effects: Effects = {
    burst(at, { color = 'accent', sprite, count = BURST.count } = {}) {
      const thrown = sprite ? entryOf(table, sprite, 'sprite') : (specks[color] ??= speckOf(color));
      run.effects.burst(thrown, inField(at), { ...BURST, count, blit: !sprite });
    },
    label: (text, at) => run.effects.label(String(text), inField(at)),
    sound,
    shake,
    notify,
    message,
  };
  return {
    show: ({ type, fields }) => definition.onCue?.[type]?.(fields, effects),
    draw: (stage) => drawState(stage, { definition, state, table, message }),
  };
}
