import type { Burst, Frame, Point, RunContext, ReadonlyState } from '../../../kit/index.js';
import { GROUND_Y } from '../sim/layout.js';
import type { SlingCue, SlingTypes, Target } from '../sim/types.js';
import { comboPlace } from './arcade-view.js';
import { ARCADE_TONES, POWER_UP_TONES, popTones, shotTones, THUD_TONES } from './sounds.js';
import { spritesOf } from './sprites.js';

const RING: Burst = { count: 1, speed: 0, seconds: 0.3, size: [0.3, 1.1] };
const CHIPS: Burst = { count: 10, speed: 110, seconds: 0.7, size: [1.1, 0.7], gravity: 60 };
const STARS: Burst = { count: 5, speed: 130, seconds: 0.45, size: [1.1, 0.5] };
const WISP: Burst = { count: 3, speed: 40, seconds: 0.3, size: [0.3, 0.6] };
const DUST: Burst = { count: 7, speed: 80, seconds: 0.6, size: [0.6, 1.3], gravity: -20, stamped: true };

const BLAST: Burst = { count: 16, speed: 170, seconds: 1, size: [1.2, 2.4] };

const chipOf = (target: Target) => (frame: Frame) =>
  spritesOf(frame).chips[target.kind === 'enemy' ? target.color : 'accent'];

/** What each moment of play looks and sounds like. */
export function react(cue: ReadonlyState<SlingCue>, run: RunContext<SlingTypes>): void {
  const { state, effects, sound, shake, notify, translator } = run;
  const burst = (name: 'ring' | 'star' | 'puff' | 'shard', at: Point, how: Burst) =>
    effects.burst((frame) => spritesOf(frame)[name], at, how);
  const showPoints = (points: number, at: Point, size?: number) =>
    points && effects.label(`+${translator.number(points)}`, at, size);

  switch (cue.type) {
    case 'shot':
      return sound(shotTones(cue.power));
    case 'spent':
      return burst('puff', cue.at, WISP);
    case 'bounced':
    case 'dodged':
    case 'thrown':
      burst(cue.type === 'bounced' ? 'star' : 'puff', cue.at, WISP);
      return sound(ARCADE_TONES[cue.type]);
    case 'destroyed': {
      const { target, points, banked } = cue;
      const isBoss = target.kind === 'boss';
      if (isBoss) {
        burst('puff', target, BLAST);
        burst('star', target, BLAST);
        shake();
      }
      burst('ring', target, RING);
      effects.burst(chipOf(target), target, CHIPS);
      burst('star', target, STARS);
      showPoints(points, target, isBoss ? 40 : undefined);
      if (banked)
        effects.label(translator.text('bank-shot'), { x: target.x, y: target.y + 24 }, 17, 'accent');
      return sound(isBoss ? ARCADE_TONES.bossBeaten : popTones(state.status?.combo ?? points / 10 - 1));
    }
    case 'dented':
      burst(cue.target.kind === 'boss' ? 'star' : 'shard', cue.target, CHIPS);
      showPoints(cue.points, cue.target);
      return sound(cue.target.kind === 'boss' ? ARCADE_TONES.grunt : ARCADE_TONES.clank);
    case 'collected': {
      const { target, points } = cue;
      burst('ring', target, RING);
      burst('star', target, CHIPS);
      if (points) showPoints(points, target);
      else notify(translator.text(`power-up.${target.variant}`));
      return sound(POWER_UP_TONES[points ? 'points' : target.variant]);
    }
    case 'shielded':
      burst('ring', cue.at, RING);
      burst('star', cue.at, CHIPS);
      return sound(ARCADE_TONES.shielded);
    case 'landed': {
      const at = { x: cue.target.x, y: GROUND_Y - 8 };
      burst('puff', at, DUST);
      if (!cue.hurt) return;
      effects.burst(chipOf(cue.target), at, CHIPS);
      shake();
      return sound(THUD_TONES);
    }
    case 'wave':
      notify(translator.text(cue.boss ? 'wave.boss' : 'wave.start', { wave: cue.wave }));
      if (state.magnets.length) sound(ARCADE_TONES.hum);
      return sound(cue.boss ? ARCADE_TONES.boss : ARCADE_TONES.wave);
    case 'cleared':
      notify(translator.text('wave.bonus', { points: cue.points }));
      return sound(ARCADE_TONES.cleared);
    case 'combo-lost':
      burst('puff', comboPlace(state), DUST);
      return sound(ARCADE_TONES.comboLost);
  }
}
