// What each moment of play looks and sounds like.
import { tune, type Burst, type ReadonlyState, type RunContext, type Tone } from '../../../kit/index.js';
import { isInTheWay } from '../sim/layout.js';
import type { BomberTypes } from '../sim/types.js';
import { wallColorOf } from './buildings.js';
import { SPRITES } from './sprites.js';

const FLASH: Burst = { count: 5, speed: 70, seconds: 0.3, scale: { from: 0.8, to: 2 } };
const FIREBALL: Burst = { ...FLASH, count: 9, speed: 100, seconds: 0.5 };
const POP: Burst = { ...FLASH, seconds: 0.5, scale: { from: 0.9, to: 0.5 } };
const SMOKE: Burst = { count: 6, speed: 50, seconds: 0.9, scale: { from: 0.8, to: 1.7 }, fall: -26 };
const DEBRIS: Burst = { count: 12, speed: 85, seconds: 0.9, scale: { from: 1.3, to: 1 }, fall: 90 };

const boom = (seconds: number, gain: number): Tone[] => [
  { from: 140, to: 40, seconds, gain },
  { wave: 'sawtooth', from: 90, to: 30, seconds, gain: gain / 5 },
];

const TONES: Record<BomberTypes['cue']['type'], Tone[]> = {
  bomb: [{ from: 1300, to: 480, seconds: 0.6, gain: 0.06 }],
  missile: [{ wave: 'sawtooth', from: 260, to: 900, seconds: 0.16, gain: 0.05 }],
  nudge: [{ wave: 'triangle', from: 200, to: 260, seconds: 0.07, gain: 0.08 }],
  pass: tune([3, 10], 0.07),
  wasted: boom(0.18, 0.15),
  crumbled: boom(0.4, 0.35),
  crashed: boom(0.9, 0.45),
  'shot-down': [{ from: 700, to: 160, seconds: 0.12 }, ...tune([15], 0.05, 0.05)],
  touched: [{ wave: 'square', from: 220, to: 90, seconds: 0.25, gain: 0.08 }],
};

export function react(cue: ReadonlyState<BomberTypes['cue']>, run: RunContext<BomberTypes>): void {
  const { state, effects, sound, shake, notify, translator } = run;
  const { at } = cue;
  const explode = () => {
    effects.burst(SPRITES.smoke, at, SMOKE);
    effects.burst(SPRITES.flash, at, FLASH);
  };
  const showPoints = (points: number) => effects.label(`+${translator.number(points)}`, at);

  sound(TONES[cue.type]);
  switch (cue.type) {
    case 'pass':
      if (state.buildings.some((building) => isInTheWay(building, state.pass))) {
        notify(translator.text('low'));
      }
      break;
    case 'wasted':
      effects.burst(SPRITES.smoke, at, { ...SMOKE, count: 3 });
      break;
    case 'crashed':
      effects.burst(SPRITES.fire, at, FIREBALL);
      effects.burst(SPRITES.wreckage, at, { ...DEBRIS, speed: 150 });
      explode();
      shake();
      break;
    case 'crumbled':
      explode();
      effects.burst(SPRITES.bricks[wallColorOf(cue.building)]!, at, DEBRIS);
      showPoints(cue.points);
      break;
    case 'shot-down':
      effects.burst(SPRITES.remains[cue.at.variant], at, POP);
      showPoints(cue.points);
      break;
    case 'touched':
      effects.burst(SPRITES.remains[cue.at.variant], at, POP);
      shake();
      break;
  }
}
