// What each moment of play looks and sounds like.
import {
  powerUpTones,
  slide,
  tune,
  type Burst,
  type ReadonlyState,
  type RunContext,
  type Sprite,
  type Tone,
} from '../../../kit/index.js';
import type { JetpackTypes } from '../sim/types.js';
import { SPRITES } from './sprites.js';

type Cue = JetpackTypes['cue'];

const SPRAY: Burst = { count: 8, speed: 90, seconds: 0.5, scale: { from: 1, to: 0.4 }, fall: 26 };
const EXHAUST: Burst = { count: 1, speed: 40, seconds: 0.45, scale: { from: 0.5, to: 1.3 }, fall: 36 };

/** Where the exhaust leaves a pilot who faces right. */
const EXHAUST_OFFSET = { x: -26, y: 34 };

/** The puffs that each cue throws. */
const SPRAYS: Partial<Record<Cue['type'], Sprite>> = {
  splashed: SPRITES.puffs.water,
  doused: SPRITES.puffs.water,
  hurt: SPRITES.puffs.feathers,
  tugged: SPRITES.puffs.sparks,
  freed: SPRITES.puffs.sparks,
  points: SPRITES.puffs.points,
  health: SPRITES.puffs.health,
  shield: SPRITES.puffs.water,
};

const JET_TONES = slide('sawtooth', 70, 95, 0.16, 0.03);

/** The richer the coin, the higher it rings. */
const coinTones = (value: number): Tone[] => tune([14 + value / 5, 19 + value / 5], 0.04);

const TONES: Record<Exclude<Cue['type'], 'coin'>, Tone[]> = {
  jumped: slide('triangle', 240, 480, 0.1, 0.1),
  dived: slide('sine', 700, 180, 0.18, 0.1),
  threw: slide('sine', 360, 620, 0.08, 0.1),
  splashed: slide('sine', 420, 140, 0.1, 0.1),
  doused: [...slide('sawtooth', 2400, 500, 0.3, 0.02), ...tune([10])],
  hurt: slide('square', 330, 90, 0.25, 0.08),
  caught: slide('sawtooth', 90, 180, 0.4, 0.07),
  tugged: slide('triangle', 200, 300, 0.08, 0.2),
  freed: tune([3, 10], 0.06),
  boarded: slide('sine', 300, 1200, 0.9, 0.1),
  warned: tune([8, 8], 0.16),
  spat: slide('triangle', 1900, 900, 0.2, 0.07),
  ...powerUpTones,
};

export function react(cue: ReadonlyState<Cue>, run: RunContext<JetpackTypes>): void {
  const { state, effects, sound, shake, notify, translator } = run;
  const { type, points = 0 } = cue;
  const at = { x: cue.at.x - state.cameraX, y: cue.at.y };
  const spray = SPRAYS[type];
  sound(type === 'coin' ? coinTones(points) : TONES[type]);
  if (spray) effects.burst(spray, at, SPRAY);
  if (type === 'coin') effects.burst(SPRITES.star, at, { ...SPRAY, count: 3 });
  if (points !== 0) {
    const text = translator.number(points, { signDisplay: 'always' });
    effects.label(text, at, { size: 19, color: points < 0 ? 'ruby' : 'accent' });
  }
  if (type === 'hurt') shake();
  if (type === 'caught') notify(translator.text('caught'));
  if (type === 'health' || type === 'shield') notify(translator.text(`power-up.${type}`));
}

/** One puff of the jet, which has no cue since it lasts for as long as thrust is held. */
export function puffJet({ state: { player, cameraX }, effects, sound }: RunContext<JetpackTypes>): void {
  const at = { x: player.x - cameraX + EXHAUST_OFFSET.x * player.facing, y: player.y + EXHAUST_OFFSET.y };
  sound(JET_TONES);
  effects.burst(SPRITES.puffs.exhaust, at, EXHAUST);
}
