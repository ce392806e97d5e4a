// Draws what comes between waves: the choice of an upgrade, the road so far, and the journey to the next land.
import {
  clamp,
  fillCircle,
  INK,
  range,
  repeatAcross,
  strokeOutlined,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Placement,
  type ReadonlyState,
  type RunContext,
} from '../../../../kit/index.js';
import { WAVES } from '../sim/lands.js';
import { ARRIVAL, CHOICE, PAUSES } from '../sim/tuning.js';
import type { Offer, QuestTypes, Target } from '../sim/types.js';
import { positionOf } from './movers.js';
import { LAND_NAMES } from './scenery.js';
import { drawRing } from './sling-view.js';
import { SPRITES } from './sprites.js';

type Run = RunContext<QuestTypes>;

const ROAD = { y: 116, gap: 21 };

interface Caption extends Placement {
  size: number;
  /** Longer text is set smaller. */
  room: number;
  color?: string;
  opacity?: number;
}

export function drawCaption({ sprites }: Frame, text: string, { size, room, color, ...at }: Caption): void {
  const sprite = sprites.text(text, { size, room, color });
  if ((at.scale ?? 1) === 1) sprites.blit(sprite, at);
  else sprites.draw(sprite, at);
}

/** A stop for each wave, with the bosses in miniature. */
function drawRoad(frame: Frame, { state }: Run): void {
  const { context, viewport, theme, sprites } = frame;
  const stopAt = (wave: number) => ({ x: state.layout.sling.x + (wave - 5.7) * ROAD.gap, y: ROAD.y });
  useFieldUnits(context, viewport);
  for (const [last, color] of [
    [WAVES.length - 1, '#fff8ea'],
    [state.wave, theme.colors.accent!],
  ] as const) {
    context.beginPath();
    context.moveTo(stopAt(0).x, ROAD.y);
    context.lineTo(stopAt(last).x, ROAD.y);
    strokeOutlined(context, { color, width: 3 });
  }
  for (const wave of range(WAVES.length)) {
    fillCircle(context, { ...stopAt(wave), radius: 6.5 }, INK);
    fillCircle(
      context,
      { ...stopAt(wave), radius: 4.7 },
      wave <= state.wave ? theme.colors.accent! : '#fff8ea',
    );
  }
  context.resetTransform();
  WAVES.forEach(({ boss }, wave) => {
    if (boss) {
      sprites.blit(SPRITES.bosses[boss][wave <= state.wave ? 'hurt' : 'up'], {
        ...stopAt(wave),
        scale: 0.25,
      });
    }
  });
}

function drawOffer(
  frame: Frame,
  { state, translator }: Run,
  offer: ReadonlyState<Offer>,
  isMarked: boolean,
): void {
  const { sprites, time, reducedMotion } = frame;
  const { x, y } = positionOf(offer, frame);
  const bob = reducedMotion ? 0 : 3 * Math.sin(time * 3 + offer.id);
  const room = Math.min(CHOICE.widestGap, (state.walls.right - state.walls.left) / 3) - 6;
  sprites.blit(SPRITES.offers[offer.variant], { x, y: y + bob, scale: isMarked ? 1.2 : 1 });
  if (x === state.layout.sling.x) {
    const left = 1 - state.stageAge / TICK_RATE / CHOICE.patience;
    drawRing(frame, { x, y: y + bob, radius: isMarked ? 48 : 41 }, left, '#fff');
  }
  const name = translator.text(`quest.upgrade.${offer.variant}`);
  drawCaption(frame, name, { x, y: y + 60, size: 18, room, color: isMarked ? 'accent' : undefined });
  const level = state.levels[offer.variant] + 1;
  for (const pip of range(level > 1 ? level : 0)) {
    sprites.blit(SPRITES.star, { x: x + (pip - (level - 1) / 2) * 18, y: y + 81 });
  }
}

export function drawChoice(frame: Frame, run: Run, marked: ReadonlyState<Target>[]): void {
  const { state, translator } = run;
  const { x } = state.layout.sling;
  drawRoad(frame, run);
  drawCaption(frame, translator.text('quest.choose'), { x, y: 166, size: 28, room: 270, color: 'accent' });
  for (const offer of state.offers) drawOffer(frame, run, offer, marked.includes(offer));
}

/** A bank of cloud that falls through the box, and hides the change of scenery. */
function drawClouds({ context, viewport }: Frame, progress: number): void {
  const height = viewport.bottom + 160;
  const top = (2 * progress - 1) * (height + 40) - 60;
  useFieldUnits(context, viewport);
  for (const [spread, color] of [
    [34, '#d9edfc'],
    [0, '#fff'],
  ] as const) {
    repeatAcross(viewport, 64, (x, chance) => {
      for (const y of [top - spread, top + height + spread]) {
        fillCircle(context, { x: x + spread, y, radius: 42 + chance * 22 }, color);
      }
    });
  }
  context.fillRect(viewport.left, top, viewport.right - viewport.left, height);
  context.resetTransform();
}

export function drawJourney(frame: Frame, run: Run): void {
  const { state, translator } = run;
  const seconds = (state.stageAge + frame.blend) / TICK_RATE;
  if (seconds > ARRIVAL) {
    const opacity = clamp((PAUSES.journey - seconds) * 4, 0, 1);
    const at = { x: state.layout.sling.x, room: 280, opacity };
    drawRoad(frame, run);
    drawCaption(frame, translator.text('quest.land', { land: state.land + 1 }), { ...at, y: 200, size: 22 });
    drawCaption(frame, translator.text(`quest.land.${LAND_NAMES[state.land]!}`), {
      ...at,
      y: 242,
      size: 40,
      color: 'accent',
    });
  }
  if (seconds < 2 * ARRIVAL && !frame.reducedMotion && !frame.theme.images.backdrop) {
    drawClouds(frame, seconds / (2 * ARRIVAL));
  }
}
