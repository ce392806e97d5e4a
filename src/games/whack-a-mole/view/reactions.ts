import type { Burst, RunContext, ReadonlyState } from '../../../kit/index.js';
import { HOLES } from '../sim/layout.js';
import { VARIANTS } from '../sim/tuning.js';
import type { MoleTypes } from '../sim/types.js';
import { HOLE_DROP } from './art.js';
import { bonkTones, cueTones, killTones, RISE_TONES, TAUNT_TONES, THUD_TONES } from './sounds.js';
import { spriteOf } from './sprites.js';

const CLODS: Burst = { count: 6, speed: 130, seconds: 0.45, size: [1.3, 0.7], gravity: 30 };
const STARS: Burst = { count: 7, speed: 170, seconds: 0.5, size: [1.2, 0.5] };

/** What each moment of play looks and sounds like. */
export function react(
  cue: ReadonlyState<MoleTypes['cue']>,
  { effects, sound, translator, isOn }: RunContext<MoleTypes>,
): void {
  const { x, y } = HOLES[cue.hole]!;
  const throwClods = (color = '#9a6648', at = { x, y: y + HOLE_DROP }) =>
    effects.burst((frame) => spriteOf(frame, 'clod', 16, color), at, CLODS);
  // With sound cues on, nothing else may sound like a hole.
  const cued = isOn('soundCues');
  if (cue.type === 'rose') {
    throwClods();
    return sound(cued ? cueTones(cue.hole, cue.mole.hitsLeft) : RISE_TONES);
  }
  if (cue.type === 'missed') return sound(cued ? [] : TAUNT_TONES);
  if (cue.type === 'stunned') {
    throwClods();
    return sound(THUD_TONES);
  }
  const { variant, hitsLeft } = cue.mole;
  throwClods(variant, { x, y: y - 30 });
  sound(bonkTones(hitsLeft));
  if (hitsLeft) return;
  effects.burst((frame) => spriteOf(frame, 'star', 28, 'accent'), { x, y: y - 20 }, STARS);
  effects.label(
    `+${translator.number(VARIANTS[variant].points)}`,
    { x: x - 24, y: y - 64 },
    variant === 'zombie' ? 40 : 30,
  );
  if (!cued) sound(killTones(variant));
}
