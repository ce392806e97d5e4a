// What each moment of play looks like.
import type { Burst, Point, ReadonlyState, RunContext } from '../../../../kit/index.js';
import { HOLE_DROP } from '../../view/art.js';
import { SPRITES } from '../../view/sprites.js';
import { DECOY_COST, GOLDEN } from '../sim/tuning.js';
import type { Mole, RushTypes } from '../sim/types.js';
import { RUSH_SPRITES } from './sprites.js';

type Run = RunContext<RushTypes>;

const CLODS: Burst = {
  count: 5,
  speed: 150,
  seconds: 0.4,
  scale: { from: 1.3, to: 0.7 },
  fall: 30,
  blit: true,
};
const STARS: Burst = { count: 6, speed: 220, seconds: 0.45, scale: { from: 1.2, to: 0.5 }, blit: true };
const GOLD_STARS: Burst = { ...STARS, count: 14, speed: 260, seconds: 0.6 };
const POW: Burst = { count: 1, speed: 0, seconds: 0.25, scale: { from: 1, to: 1.5 } };
const BLAST: Burst = { count: 1, speed: 0, seconds: 0.35, scale: { from: 1.6, to: 2.6 } };
const SMOKE: Burst = {
  count: 9,
  speed: 150,
  seconds: 0.65,
  scale: { from: 1.5, to: 0.8 },
  fall: -40,
  blit: true,
};
const DUST: Burst = { count: 4, speed: 160, seconds: 0.3, scale: { from: 0.7, to: 0.4 }, blit: true };
const CONFETTI: Burst = { count: 2, speed: 200, seconds: 0.6, scale: { from: 1, to: 1 }, fall: 60 };
const SHOWER: Burst = { ...CONFETTI, count: 9, speed: 330, seconds: 1.1, fall: 220 };

/** The beats of stillness, in seconds. */
const FREEZE = { prize: 0.06, blast: 0.14, frenzy: 0.2 };

const middleOf = ({ state }: Run, hole: number, drop = 0): Point => {
  const { x, y } = state.layout.holes[hole]!;
  return { x, y: y + drop };
};

function throwConfetti({ effects }: Run, at: Point, burst: Burst): void {
  for (const sprite of RUSH_SPRITES.confetti) effects.burst(sprite, at, burst);
}

function showBeaten(run: Run, { variant, hole, isGuest }: ReadonlyState<Mole>, points: number): void {
  const { effects, translator } = run;
  const head = middleOf(run, hole, -20);
  // A little towards the middle column, so that a long number stays on the field.
  const above = { x: head.x - 12 * ((hole % 3) - 1), y: head.y - 14 };
  if (isGuest) throwConfetti(run, head, CONFETTI);
  else effects.burst(SPRITES.star, head, variant === 'golden' ? GOLD_STARS : STARS);
  if (variant === 'golden' || variant === 'zombie') run.freeze(FREEZE.prize);
  if (variant === 'golden') {
    effects.label(translator.text('rush.gift', { seconds: GOLDEN.gift }), above, {
      size: 46,
      color: 'accent',
    });
  } else {
    effects.label(`+${translator.number(points)}`, above, { size: variant === 'zombie' ? 34 : 28 });
  }
}

export function react(cue: ReadonlyState<RushTypes['cue']>, run: Run): void {
  const { effects, translator } = run;
  switch (cue.type) {
    case 'rose':
      if (!cue.mole.isGuest) effects.burst(SPRITES.clod, middleOf(run, cue.mole.hole, HOLE_DROP), CLODS);
      break;
    case 'tapped':
    case 'stunned':
      effects.burst(RUSH_SPRITES.dust, middleOf(run, cue.hole, HOLE_DROP), DUST);
      break;
    case 'hit':
      effects.burst(SPRITES.star, middleOf(run, cue.mole.hole, -20), { ...STARS, count: 3 });
      break;
    case 'beaten':
      showBeaten(run, cue.mole, cue.points);
      break;
    case 'exploded': {
      const at = middleOf(run, cue.mole.hole);
      effects.burst(RUSH_SPRITES.smoke, at, SMOKE);
      effects.burst(RUSH_SPRITES.blast, at, BLAST);
      effects.burst(RUSH_SPRITES.pow, at, POW);
      effects.label(translator.text('rush.cost', { seconds: DECOY_COST }), at, { size: 46, color: 'fire' });
      run.shake();
      run.freeze(FREEZE.blast);
      break;
    }
    case 'swept': {
      // In the middle column, where there is room for the words.
      const at = middleOf(run, cue.hole - (cue.hole % 3) + 1, 84);
      throwConfetti(run, middleOf(run, cue.hole), CONFETTI);
      effects.label(translator.text('rush.sweep', { points: cue.points }), at, { size: 28, color: 'accent' });
      break;
    }
    case 'frenzy':
      throwConfetti(run, middleOf(run, 1), SHOWER);
      run.notify(translator.text('rush.frenzy'));
      run.shake();
      run.freeze(FREEZE.frenzy);
      break;
    case 'news':
      run.notify(translator.text(`rush.${cue.news}`));
      break;
    case 'rang':
      run.shake();
      break;
  }
}
