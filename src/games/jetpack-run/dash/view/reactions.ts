// What each moment of dash looks and sounds like.
import {
  noise,
  powerUpTones,
  slide,
  tickAt,
  tune,
  type Burst,
  type Point,
  type ReadonlyState,
  type RunContext,
  type Sprite,
  type Tone,
} from '../../../../kit/index.js';
import { WORTH } from '../sim/rewards.js';
import { CEILING_Y, FLOOR_Y } from '../sim/tuning.js';
import type { DashCue, DashTypes } from '../sim/types.js';
import { SPRITES } from './sprites.js';

interface Reaction {
  tones: Tone[];
  bursts?: [Sprite, Burst][];
  /** Whether its message, `dash.<cue>`, rises from her, or is shown as a notice. */
  says?: 'label' | 'notice';
  /** In seconds. */
  freeze?: number;
  shakes?: boolean;
}

const GLINT: Burst = { count: 3, speed: 110, seconds: 0.3, scale: { from: 0.9, to: 0.4 }, blit: true };
const SPRAY: Burst = { count: 9, speed: 170, seconds: 0.5, scale: { from: 1.3, to: 0.5 }, blit: true };
const FEATHERS: Burst = { count: 12, speed: 150, seconds: 0.9, scale: { from: 0.5, to: 1.4 }, fall: 70 };
const CONFETTI: Burst = {
  count: 10,
  speed: 260,
  seconds: 1.2,
  scale: { from: 1.6, to: 0.8 },
  fall: 90,
  blit: true,
};
const FIREWORK: Burst = {
  count: 22,
  speed: 140,
  seconds: 1,
  scale: { from: 1, to: 1.75 },
  fall: 40,
  blit: true,
};
const DUST: Burst = { count: 4, speed: 80, seconds: 0.35, scale: { from: 0.7, to: 1.4 }, blit: true };

const { white, gold, emerald, ruby, ice } = SPRITES.sparks;
const CELEBRATION = [gold, emerald, ruby, ice].map((spark): [Sprite, Burst] => [spark, CONFETTI]);
const OUCH = slide('square', 330, 90, 0.25, 0.08);

const REACTIONS: Record<Exclude<DashCue['type'], 'coin'>, Reaction> = {
  'near-miss': { tones: slide('sine', 500, 1500, 0.14, 0.12), bursts: [[white, SPRAY]], says: 'label' },
  trail: { tones: tune([15, 19, 22, 27], 0.045), bursts: [[gold, SPRAY]], says: 'label' },
  ring: { tones: slide('sine', 300, 1200, 0.9, 0.1), bursts: [[emerald, SPRAY]], says: 'label' },
  dragon: { tones: tune([3, 7, 10, 15, 19], 0.07), bursts: CELEBRATION, says: 'label' },
  multiplied: { tones: tune([10, 15, 22], 0.07, 0.15) },
  magnet: { tones: slide('triangle', 180, 720, 0.35, 0.14), bursts: [[ruby, SPRAY]], says: 'notice' },
  mount: {
    tones: [...slide('sawtooth', 150, 260, 0.4, 0.05), ...powerUpTones.shield],
    bursts: [[gold, CONFETTI]],
    says: 'notice',
    freeze: 0.12,
  },
  heart: { tones: powerUpTones.health, bursts: [[SPRITES.puffs.health, SPRAY]] },
  hurt: { tones: OUCH, bursts: [[SPRITES.feather, FEATHERS]], freeze: 0.12, shakes: true },
  thrown: {
    tones: slide('sawtooth', 300, 110, 0.35, 0.07),
    bursts: [[gold, SPRAY]],
    freeze: 0.1,
    shakes: true,
  },
  dismounted: { tones: slide('sawtooth', 170, 340, 0.3, 0.04) },
  crashed: {
    tones: [...OUCH, ...tune([3, 0, -4, -9], 0.16, 0.4)],
    bursts: [[SPRITES.feather, { ...FEATHERS, count: 24, seconds: 1.4 }]],
    freeze: 0.28,
    shakes: true,
  },
  landed: { tones: slide('sine', 150, 70, 0.08, 0.12), bursts: [[SPRITES.puffs.exhaust, DUST]] },
  warned: { tones: tune([8, 8], 0.16) },
  roared: { tones: slide('sawtooth', 140, 55, 0.8, 0.09), says: 'notice', shakes: true },
  spat: { tones: slide('triangle', 1900, 900, 0.2, 0.07) },
  crossed: { tones: tune([-2, 3, 7, 10, 15], 0.06), bursts: CELEBRATION, freeze: 0.08 },
  home: { tones: tune([3, 7, 10, 15, 10, 15, 19, 22, 27], 0.12), bursts: CELEBRATION, says: 'notice' },
};

/** Coins that are taken in a row climb this scale, in semitones from concert A. */
const COIN_NOTES = [3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27, 24, 22, 19, 17, 15, 12, 10, 7, 5];
const COIN_RUN_TICKS = tickAt(0.45);
const COIN_SPARKS = { [WORTH.gold]: gold, [WORTH.emerald]: emerald, [WORTH.ruby]: ruby };
/** Labels that come within this many ticks of each other are stacked, and none goes into the rock. */
const LABELS = { ticks: 30, spacing: 32, most: 3, margin: 130 };

/** One of the fireworks that greet her at the nest. */
export function celebrate({ state: { tick, fieldWidth }, effects, sound }: RunContext<DashTypes>): void {
  const at = { x: (0.15 + 0.7 * noise(tick)) * fieldWidth, y: CEILING_Y + 90 + 240 * noise(tick + 1) };
  effects.burst(CELEBRATION[Math.floor(noise(tick + 2) * CELEBRATION.length)]![0], at, FIREWORK);
  sound(slide('sine', 900, 300, 0.12, 0.05));
}

/** Returns what answers a cue. `inField` says where a point of the world is shown. */
export function createReactions(run: RunContext<DashTypes>, inField: (at: Point) => Point) {
  const { state, effects, translator } = run;
  const coins = { inARow: 0, lastAt: 0 };
  const labels = { stacked: 0, lastAt: 0 };
  const signed = (points: number) => translator.number(points, { signDisplay: 'always' });

  /** On the side that she is flying away from, so that it hides neither her nor her way. */
  function label(text: string, size: number, color?: string): void {
    labels.stacked = state.tick - labels.lastAt < LABELS.ticks ? (labels.stacked + 1) % LABELS.most : 0;
    labels.lastAt = state.tick;
    const { x, y } = inField(state.player);
    const isRising = state.player.vy < 0 && y < FLOOR_Y - LABELS.margin;
    const side = isRising || state.isCarried || y < CEILING_Y + LABELS.margin ? 1 : -1;
    effects.label(
      text,
      { x: x + 10, y: y + 26 + side * (78 + labels.stacked * LABELS.spacing) },
      { size, color },
    );
  }

  function takeCoin({ value = 0, points = 0 }: ReadonlyState<DashCue>, at: Point): void {
    coins.inARow = state.tick - coins.lastAt < COIN_RUN_TICKS ? coins.inARow + 1 : 0;
    coins.lastAt = state.tick;
    const note = COIN_NOTES[coins.inARow % COIN_NOTES.length]!;
    const isRuby = value === WORTH.ruby;
    run.sound(isRuby ? tune([22, 27, 31], 0.04) : tune([note], 0).map((tone) => ({ ...tone, gain: 0.08 })));
    effects.burst(COIN_SPARKS[value]!, at, isRuby ? SPRAY : GLINT);
    if (isRuby) label(signed(points), 24, 'ruby');
  }

  return (cue: ReadonlyState<DashCue>): void => {
    const { type, points } = cue;
    const at = inField(cue.at);
    if (type === 'coin') return takeCoin(cue, at);
    const { tones, bursts = [], says, freeze, shakes } = REACTIONS[type];
    run.sound(tones);
    for (const [sprite, burst] of bursts) {
      effects.burst(sprite, type === 'landed' ? { ...at, y: at.y + 20 } : at, burst);
    }
    if (freeze) run.freeze(freeze);
    if (shakes) run.shake();
    if (says === 'notice') run.notify(translator.text(`dash.${type}`));
    if (says === 'label') label(translator.text(`dash.${type}`, { points: signed(points!) }), 23);
    else if (points) label(signed(points), type === 'home' ? 40 : 24, 'accent');
    if (type === 'multiplied') {
      label(translator.text('dash.multiplier', { count: state.multiplier }), 40, 'accent');
    }
    if (type === 'crossed') run.notify(translator.text(`dash.land.${state.land + 1}`));
  };
}
