import type { Burst, Effects } from '../../../shell/play/effects.js';
import type { PlayContext } from '../../../shell/play/engine.js';
import { GROUND_Y } from '../sim/layout.js';
import type { SlingCue, SlingTypes } from '../sim/types.js';
import { popTones, shotTones, THUD_TONES } from './sounds.js';
import type { Sprites } from './sprites.js';

const RING: Burst = { count: 1, speed: 0, seconds: 0.3, size: [0.3, 1.1] };
const CHIPS: Burst = { count: 10, speed: 110, seconds: 0.7, size: [1.1, 0.7], gravity: 60 };
const STARS: Burst = { count: 5, speed: 130, seconds: 0.45, size: [1.1, 0.5] };
const WISP: Burst = { count: 3, speed: 40, seconds: 0.3, size: [0.3, 0.6] };
const DUST: Burst = { count: 7, speed: 80, seconds: 0.6, size: [0.6, 1.3], gravity: -20 };

/** What each moment of play looks and sounds like. */
export function react(
  cue: SlingCue,
  effects: Effects<Sprites>,
  { sound, shake, words }: PlayContext<SlingTypes>,
): void {
  switch (cue.type) {
    case 'shot':
      return sound(shotTones(cue.power));
    case 'spent':
      return effects.burst(({ puff }) => puff, cue.at, WISP);
    case 'destroyed': {
      const { target, points } = cue;
      effects.burst(({ ring }) => ring, target, RING);
      effects.burst(({ chips }) => chips[target.color], target, CHIPS);
      effects.burst(({ star }) => star, target, STARS);
      effects.label(`+${words.number(points)}`, target);
      return sound(popTones(points / 10 - 1));
    }
    case 'landed': {
      const at = { x: cue.target.x, y: GROUND_Y - 8 };
      effects.burst(({ puff }) => puff, at, DUST);
      if (!cue.hurt) return;
      effects.burst(({ chips }) => chips[cue.target.color], at, CHIPS);
      shake();
      return sound(THUD_TONES);
    }
  }
}
