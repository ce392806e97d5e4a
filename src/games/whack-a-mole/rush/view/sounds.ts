// What each moment of play sounds like.
import { pitch, slide, TICK_RATE, tune, type ReadonlyState, type Tone } from '../../../../kit/index.js';
import { holeTones } from '../../view/hole-tones.js';
import type { Mole, RushState, RushTypes } from '../sim/types.js';
import { LAST_SECONDS } from './meters.js';

type State = ReadonlyState<RushState>;

const RISE = slide('sine', 220, 480, 0.09, 0.05);
const TAP = slide('sine', 170, 90, 0.06, 0.1);
const THUD = slide('sine', 130, 50, 0.2, 0.35);
const TAUNT = slide('sine', 420, 240, 0.14, 0.04);
const BROKEN = slide('triangle', 520, 130, 0.35, 0.12);
const TICK = slide('square', 1900, 1300, 0.035, 0.06);
const WIND_UP = slide('sawtooth', 160, 1300, 0.45, 0.07);
const WIND_DOWN = slide('sawtooth', 900, 140, 0.5, 0.06);
const BLAST = [...slide('sawtooth', 170, 30, 0.5, 0.22), ...slide('square', 95, 35, 0.35, 0.14)];
const GIFT = slide('sine', 900, 2600, 0.3, 0.1);
const BELL: Tone[] = [0, 1, 2, 3, 4, 5, 6, 7].map((strike) => ({
  wave: 'square',
  from: strike % 2 ? 1480 : 1760,
  to: 1400,
  seconds: 0.08,
  gain: 0.05,
  delay: strike * 0.06,
}));

/** A streak climbs this scale, in semitones from concert A. */
const CLIMB = [3, 5, 7, 10, 12];

/** Two rough, low tones that beat against each other. No mole sounds like it, and it names no hole. */
const buzz = (pan: number): Tone[] =>
  [98, 104].map((from) => ({ wave: 'sawtooth', from, to: from * 0.8, seconds: 0.3, gain: 0.1, pan }));

/** Far above every hole's note. */
const chime = (pan: number): Tone[] =>
  [2400, 3200, 4000].map((from, index) => ({
    from,
    to: from * 1.05,
    seconds: 0.16,
    gain: 0.07,
    delay: 0.05 * (index + 1),
    pan,
  }));

function riseTones({ variant, hole, hitsLeft }: ReadonlyState<Mole>, namesHoles: boolean): Tone[] {
  const pan = (hole % 3) - 1;
  if (variant === 'decoy') return buzz(pan);
  const rise = namesHoles ? holeTones(hole, hitsLeft) : RISE;
  return variant === 'golden' ? [...rise, ...chime(pan)] : rise;
}

const bonk = (hitsLeft: number) => slide('triangle', 620 - hitsLeft * 130, 140, 0.12, 0.28);

/** Every one of these slides, so that none is taken for a hole's steady note. */
function noisesOf(cue: ReadonlyState<RushTypes['cue']>, { timeLeft }: State): Tone[] {
  switch (cue.type) {
    case 'hit':
      return bonk(cue.mole.hitsLeft);
    case 'beaten':
      return cue.mole.variant === 'golden' ? [...bonk(0), ...GIFT] : bonk(0);
    case 'tapped':
      return TAP;
    case 'stunned':
      return THUD;
    case 'exploded':
      return BLAST;
    case 'broken':
      return BROKEN;
    case 'frenzy':
      return WIND_UP;
    case 'calm':
      return WIND_DOWN;
    case 'second':
      return timeLeft <= LAST_SECONDS * TICK_RATE ? TICK : [];
    case 'rang':
      return BELL;
    default:
      return [];
  }
}

/** What is left out while sound cues are on. */
function flourishOf(cue: ReadonlyState<RushTypes['cue']>, { steps, multiplier }: State): Tone[] {
  switch (cue.type) {
    case 'beaten':
      return [
        {
          wave: 'triangle',
          from: pitch(CLIMB[steps]! + 2 * multiplier),
          seconds: 0.2,
          gain: 0.13,
          delay: 0.03,
        },
      ];
    case 'swept':
      return tune([15, 19, 22, 27], 0.05, 0.08);
    case 'multiplied':
      return tune([13 + 2 * multiplier, 20 + 2 * multiplier], 0.06, 0.1);
    case 'frenzy':
      return tune([3, 7, 10, 15, 19, 22], 0.06);
    case 'escaped':
      return TAUNT;
    default:
      return [];
  }
}

export function tonesOf(cue: ReadonlyState<RushTypes['cue']>, state: State, namesHoles: boolean): Tone[] {
  if (cue.type === 'rose') return riseTones(cue.mole, namesHoles);
  return [...noisesOf(cue, state), ...(namesHoles ? [] : flourishOf(cue, state))];
}
