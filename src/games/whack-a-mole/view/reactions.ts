// What each moment of play looks and sounds like.
import { tune, type Burst, type ReadonlyState, type RunContext, type Tone } from '../../../kit/index.js';
import { HOLES } from '../sim/layout.js';
import { VARIANTS } from '../sim/tuning.js';
import type { MoleTypes, Variant } from '../sim/types.js';
import { HOLE_DROP } from './art.js';
import { holeTones } from './hole-tones.js';
import { SPRITES } from './sprites.js';

const CLODS: Burst = { count: 6, speed: 130, seconds: 0.45, scale: { from: 1.3, to: 0.7 }, fall: 30 };
const STARS: Burst = { count: 7, speed: 170, seconds: 0.5, scale: { from: 1.2, to: 0.5 } };

const RISE_TONES: Tone[] = [{ from: 220, to: 480, seconds: 0.09, gain: 0.05 }];
const THUD_TONES: Tone[] = [{ from: 130, to: 50, seconds: 0.2, gain: 0.35 }];
const TAUNT_TONES: Tone[] = [{ from: 420, to: 240, seconds: 0.14, gain: 0.04 }];

// Notes are in semitones from concert A.
const KILL_NOTES: Record<Variant, number[]> = { standard: [15], fire: [15, 19], zombie: [15, 19, 22, 27] };

const bonkTones = (hitsLeft: number): Tone[] => [
  { wave: 'triangle', from: 620 - hitsLeft * 130, to: 140, seconds: 0.12, gain: 0.28 },
];

export function react(cue: ReadonlyState<MoleTypes['cue']>, run: RunContext<MoleTypes>): void {
  const { effects, sound, translator, isOn } = run;
  const { x, y } = HOLES[cue.hole]!;
  // With sound cues on, nothing else may sound like a hole.
  const namesHoles = isOn('soundCues');

  switch (cue.type) {
    case 'rose':
      effects.burst(SPRITES.clod, { x, y: y + HOLE_DROP }, CLODS);
      sound(namesHoles ? holeTones(cue.hole, cue.mole.hitsLeft) : RISE_TONES);
      break;
    case 'missed':
      if (!namesHoles) sound(TAUNT_TONES);
      break;
    case 'stunned':
      effects.burst(SPRITES.clod, { x, y: y + HOLE_DROP }, CLODS);
      sound(THUD_TONES);
      break;
    case 'hit':
    case 'killed': {
      const { variant, hitsLeft } = cue.mole;
      effects.burst(SPRITES.fur[variant], { x, y: y - 30 }, CLODS);
      sound(bonkTones(hitsLeft));
      if (cue.type === 'hit') break;
      const points = `+${translator.number(VARIANTS[variant].points)}`;
      effects.burst(SPRITES.star, { x, y: y - 20 }, STARS);
      effects.label(points, { x: x - 24, y: y - 64 }, { size: variant === 'zombie' ? 40 : 30 });
      if (!namesHoles) sound(tune(KILL_NOTES[variant], 0.05, 0.04));
      break;
    }
  }
}
