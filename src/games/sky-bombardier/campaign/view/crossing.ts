// Between two cities: a bank of cloud sweeps by and hides the change of land, and the new city's name comes up.
import { clamp, mix, noise, useFieldUnits, type Frame } from '../../../../kit/index.js';
import { STAGE_SECONDS } from '../sim/tuning.js';
import { since, type State } from './placing.js';

/** The cloud takes this long to cover the picture, and as long again to leave it. */
const SWEEP_SECONDS = 0.4;
const PUFF = 70;
/** The paler layer lies this far within the other. */
const LAYERS = [
  { color: '#b9b4e6', inset: 0 },
  { color: '#dcd9f7', inset: 60 },
];
const NAME = { seconds: 2, y: 98, size: 34 };

/** From -1, before the cloud comes, through 0, when it covers all, to 1. */
function sweepOf(frame: Frame, { stage, stageAt }: State): number {
  if (stage === 'cleared') return (since(frame, stageAt) - STAGE_SECONDS.cleared) / SWEEP_SECONDS;
  return stage === 'arriving' ? since(frame, stageAt) / SWEEP_SECONDS : 1;
}

export function drawCloud(frame: Frame, state: State): void {
  const { context, viewport, theme, reducedMotion } = frame;
  const sweep = sweepOf(frame, state);
  if (Math.abs(sweep) >= 1 || reducedMotion || theme.images.backdrop) return;
  const { left, top, right, bottom } = viewport;
  const reach = (right - left) / 2 + 2 * PUFF;
  const middle = (left + right) / 2 - sweep * 2 * reach;
  useFieldUnits(context, viewport);
  for (const { color, inset } of LAYERS) {
    const half = reach - PUFF - inset;
    context.fillStyle = color;
    context.fillRect(middle - half, top, 2 * half, bottom - top);
    for (let y = top + inset / 2; y < bottom + PUFF; y += PUFF) {
      context.beginPath();
      for (const side of [-half, half]) {
        context.arc(middle + side, y, PUFF * mix(0.65, 1.1, noise(y)), 0, 2 * Math.PI);
      }
      context.fill();
    }
  }
  context.resetTransform();
}

export function drawName(frame: Frame, { stage, stageAt, city }: State, name: string): void {
  const { sprites, viewport } = frame;
  if (stage !== 'arriving' && stage !== 'raid') return;
  const age = since(frame, stageAt) + (stage === 'raid' && city > 1 ? STAGE_SECONDS.arriving : 0);
  const opacity = clamp(4 * Math.min(age, NAME.seconds - age), 0, 1);
  if (opacity) sprites.blit(sprites.text(name, NAME), { x: viewport.field.width / 2, y: NAME.y, opacity });
}
