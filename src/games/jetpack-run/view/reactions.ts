import type { Burst, RunContext, ReadonlyState } from '../../../kit/index.js';
import type { JetpackTypes } from '../sim/types.js';
import { coinTones, TONES } from './sounds.js';
import { spriteOf } from './sprites.js';

const SPRAY: Burst = { count: 8, speed: 90, seconds: 0.5, size: [1, 0.4], gravity: 26 };

/** The colour of the puffs that each cue throws. */
const SPRAYS: Partial<Record<JetpackTypes['cue']['type'], string>> = {
  splashed: 'water',
  doused: 'water',
  hurt: 'pilot',
  tugged: '#ffb3d9',
  freed: '#ffb3d9',
  points: 'accent',
  health: '#f5455c',
  shield: 'water',
};

/** What each moment of play looks and sounds like. */
export function react(
  { type, at: { x, y }, points }: ReadonlyState<JetpackTypes['cue']>,
  run: RunContext<JetpackTypes>,
): void {
  const { state, effects, sound, shake, notify, translator } = run;
  const at = { x: x - state.cameraX, y };
  const color = SPRAYS[type];
  sound(TONES[type] ?? coinTones(points!));
  if (color) effects.burst((frame) => spriteOf(frame, 'puff', 20, color), at, SPRAY);
  if (type === 'coin') effects.burst((frame) => spriteOf(frame, 'star', 16), at, { ...SPRAY, count: 3 });
  if (points)
    effects.label(
      translator.number(points, { signDisplay: 'always' }),
      at,
      19,
      points < 0 ? 'ruby' : 'accent',
    );
  if (type === 'hurt') shake();
  if (type === 'caught') notify(translator.text('caught'));
  if (type === 'health' || type === 'shield') notify(translator.text(`power-up.${type}`));
}
