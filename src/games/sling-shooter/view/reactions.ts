// What each moment of play looks and sounds like.
import type { Burst, Point, ReadonlyState, RunContext } from '../../../kit/index.js';
import { GROUND_Y } from '../sim/layout.js';
import type { SlingCue, SlingTypes, Target } from '../sim/types.js';
import { comboPlace } from './arcade-view.js';
import { ARCADE_TONES, POWER_UP_TONES, popTones, shotTones, THUD_TONES } from './sounds.js';
import { SPRITES } from './sprites.js';

const RING: Burst = { count: 1, speed: 0, seconds: 0.3, scale: { from: 0.3, to: 1.1 } };
const CHIPS: Burst = { count: 10, speed: 110, seconds: 0.7, scale: { from: 1.1, to: 0.7 }, fall: 60 };
const STARS: Burst = { count: 5, speed: 130, seconds: 0.45, scale: { from: 1.1, to: 0.5 } };
const WISP: Burst = { count: 3, speed: 40, seconds: 0.3, scale: { from: 0.3, to: 0.6 } };
const DUST: Burst = {
  count: 7,
  speed: 80,
  seconds: 0.6,
  scale: { from: 0.6, to: 1.3 },
  fall: -20,
  blit: true,
};
const BLAST: Burst = { count: 16, speed: 170, seconds: 1, scale: { from: 1.2, to: 2.4 } };

const chipOf = (target: ReadonlyState<Target>) =>
  SPRITES.chips[target.kind === 'enemy' ? target.color : 'accent'];

export function react(cue: ReadonlyState<SlingCue>, run: RunContext<SlingTypes>): void {
  const { state, effects, sound, shake, notify, translator } = run;
  const showPoints = (points: number, at: Point, size?: number) => {
    if (points) effects.label(`+${translator.number(points)}`, at, { size });
  };

  switch (cue.type) {
    case 'shot':
      sound(shotTones(cue.power));
      break;
    case 'spent':
      effects.burst(SPRITES.puff, cue.at, WISP);
      break;
    case 'bounced':
    case 'dodged':
    case 'thrown':
      effects.burst(cue.type === 'bounced' ? SPRITES.star : SPRITES.puff, cue.at, WISP);
      sound(ARCADE_TONES[cue.type]);
      break;
    case 'destroyed': {
      const { target, points, banked } = cue;
      const isBoss = target.kind === 'boss';
      if (isBoss) {
        effects.burst(SPRITES.puff, target, BLAST);
        effects.burst(SPRITES.star, target, BLAST);
        shake();
      }
      effects.burst(SPRITES.ring, target, RING);
      effects.burst(chipOf(target), target, CHIPS);
      effects.burst(SPRITES.star, target, STARS);
      showPoints(points, target, isBoss ? 40 : undefined);
      if (banked) {
        const belowPoints = { x: target.x, y: target.y + 24 };
        effects.label(translator.text('bank-shot'), belowPoints, { size: 17, color: 'accent' });
      }
      // The note rises with the combo, or where there is none, with the enemy's worth.
      const step = state.status?.combo ?? points / 10 - 1;
      sound(isBoss ? ARCADE_TONES.bossBeaten : popTones(step));
      break;
    }
    case 'dented': {
      const isBoss = cue.target.kind === 'boss';
      effects.burst(isBoss ? SPRITES.star : SPRITES.shard, cue.target, CHIPS);
      showPoints(cue.points, cue.target);
      sound(isBoss ? ARCADE_TONES.grunt : ARCADE_TONES.clank);
      break;
    }
    case 'collected': {
      const { target, points } = cue;
      effects.burst(SPRITES.ring, target, RING);
      effects.burst(SPRITES.star, target, CHIPS);
      if (points) showPoints(points, target);
      else notify(translator.text(`power-up.${target.variant}`));
      sound(POWER_UP_TONES[points ? 'points' : target.variant]);
      break;
    }
    case 'shielded':
      effects.burst(SPRITES.ring, cue.at, RING);
      effects.burst(SPRITES.star, cue.at, CHIPS);
      sound(ARCADE_TONES.shielded);
      break;
    case 'landed': {
      const at = { x: cue.target.x, y: GROUND_Y - 8 };
      effects.burst(SPRITES.puff, at, DUST);
      if (cue.hurt) {
        effects.burst(chipOf(cue.target), at, CHIPS);
        shake();
        sound(THUD_TONES);
      }
      break;
    }
    case 'wave':
      notify(translator.text(cue.boss ? 'wave.boss' : 'wave.start', { wave: cue.wave }));
      if (state.magnets.length > 0) sound(ARCADE_TONES.hum);
      sound(cue.boss ? ARCADE_TONES.boss : ARCADE_TONES.wave);
      break;
    case 'cleared':
      notify(translator.text('wave.bonus', { points: cue.points }));
      sound(ARCADE_TONES.cleared);
      break;
    case 'combo-lost':
      effects.burst(SPRITES.puff, comboPlace(state.layout), DUST);
      sound(ARCADE_TONES.comboLost);
      break;
  }
}
