import type { Burst, RunContext, ReadonlyState } from '../../../kit/index.js';
import { clearanceOf } from '../sim/layout.js';
import type { BomberTypes } from '../sim/types.js';
import { wallOf } from './art.js';
import { TONES } from './sounds.js';
import { spriteOf } from './sprites.js';

const PARTICLE_SIZES = { puff: 24, brick: 12 };

const FLASH: Burst = { count: 5, speed: 70, seconds: 0.3, size: [0.8, 2] };
const SMOKE: Burst = { count: 6, speed: 50, seconds: 0.9, size: [0.8, 1.7], gravity: -26 };
const DEBRIS: Burst = { count: 12, speed: 85, seconds: 0.9, size: [1.3, 1], gravity: 90 };

/** What each moment of play looks and sounds like. */
export function react(cue: ReadonlyState<BomberTypes['cue']>, run: RunContext<BomberTypes>): void {
  const { state, effects, sound, shake, notify, translator } = run;
  const { type, at } = cue;
  const burst = (name: keyof typeof PARTICLE_SIZES, color: string, how: Burst) =>
    effects.burst((frame) => spriteOf(frame, name, PARTICLE_SIZES[name], color), at, how);

  sound(TONES[type]);
  if (type === 'pass' && state.buildings.some(({ blocks }) => blocks && blocks >= clearanceOf(state.pass)))
    notify(translator.text('low'));
  if (type === 'wasted') burst('puff', '#cdb8e0', { ...SMOKE, count: 3 });
  if (type === 'crashed') {
    burst('puff', '#f5573f', { ...FLASH, count: 9, speed: 100, seconds: 0.5 });
    burst('brick', 'accent', { ...DEBRIS, speed: 150 });
  }
  if (type === 'crashed' || type === 'crumbled') {
    burst('puff', '#cdb8e0', SMOKE);
    burst('puff', '#ffc933', FLASH);
  }
  if (type === 'crumbled') burst('brick', wallOf(cue.building.id), DEBRIS);
  if (type === 'shot-down' || type === 'touched')
    burst('puff', cue.at.variant, { ...FLASH, seconds: 0.5, size: [0.9, 0.5] });
  if (type === 'crashed' || type === 'touched') shake();
  if ('points' in cue && cue.points) effects.label(`+${translator.number(cue.points)}`, at);
}
