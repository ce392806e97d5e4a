// What each moment of a quest looks and sounds like.
import { length, type Burst, type ReadonlyState, type RunContext } from '../../../../kit/index.js';
import { shotTones, THUD_TONES } from '../../view/sounds.js';
import { WAVES } from '../sim/lands.js';
import { PAUSES } from '../sim/tuning.js';
import type { QuestCue, QuestTypes, Stage } from '../sim/types.js';
import type { Flourishes } from './flourishes.js';
import { linkTones, TONES } from './sounds.js';
import { SPRITES } from './sprites.js';

type Run = RunContext<QuestTypes>;

const POW: Burst = { count: 1, speed: 0, seconds: 0.14, scale: { from: 0.4, to: 0.7 }, blit: true };
const CHIPS: Burst = {
  count: 6,
  speed: 110,
  seconds: 0.6,
  scale: { from: 1.1, to: 0.7 },
  fall: 70,
  blit: true,
};
const WISP: Burst = { count: 3, speed: 60, seconds: 0.3, scale: { from: 0.5, to: 0.9 }, blit: true };
const CLOUD: Burst = {
  count: 7,
  speed: 110,
  seconds: 0.5,
  scale: { from: 0.8, to: 1.6 },
  fall: -20,
  blit: true,
};
const TUMBLE: Burst = { count: 1, speed: 70, seconds: 0.7, scale: { from: 1, to: 0.8 }, fall: 110 };
export const FIREWORK: Burst = {
  count: 14,
  speed: 130,
  seconds: 0.9,
  scale: { from: 1.3, to: 0.6 },
  fall: 40,
  blit: true,
};

/** The first links each hold the run still for a moment, so that they are seen and heard one by one. */
const LINK_BEATS = { links: 7, seconds: 0.04 };
const BIG_CHAIN = 8;
const UNDER_A_BOSS = 370;

function announce(stage: Stage, { state, translator, sound, notify }: Run, flourishes: Flourishes): void {
  const { boss } = WAVES[state.wave]!;
  if (stage === 'wave' && boss) {
    notify(translator.text(`quest.boss.${boss}`));
    sound(TONES.boss);
  } else if (stage === 'wave' && state.wave > 0) {
    notify(translator.text('quest.wave', { wave: state.wave + 1, waves: WAVES.length }));
    sound(TONES.wave);
  } else if (stage === 'choice') {
    sound(TONES.offered);
  } else if (stage === 'journey' || stage === 'lost') {
    sound(TONES[stage]);
  } else if (stage === 'won') {
    flourishes.proclaim(translator.text('quest.bonus.victory'), '', PAUSES.won);
    sound(TONES.won);
  }
}

/** Returns what answers each cue. */
export function createReactions(run: Run, flourishes: Flourishes): (cue: ReadonlyState<QuestCue>) => void {
  const { state, effects, sound, shake, freeze, translator } = run;
  const plus = (points: number) => `+${translator.number(points)}`;
  const soundedAt = new Map<string, number>();
  /** A blast knocks a dozen in one tick, and a dozen of one sound would clip. */
  const soundOnce = (name: string, tones: Parameters<typeof sound>[0]) => {
    if (soundedAt.get(name) !== state.tick) sound(tones);
    soundedAt.set(name, state.tick);
  };

  return (cue) => {
    switch (cue.type) {
      case 'shot':
        return sound(shotTones(1));
      case 'knocked': {
        const { flyer } = cue;
        const { links } = flyer.chain;
        // On the side that was hit, so that the face stays in sight.
        const behind = flyer.radius / length(flyer.vx, flyer.vy);
        effects.burst(SPRITES.pow, { x: flyer.x - flyer.vx * behind, y: flyer.y - flyer.vy * behind }, POW);
        // A boss's fall has words of its own.
        if (state.boss || !WAVES[state.wave]!.boss) flourishes.count(flyer.chain, flyer);
        soundOnce('link', linkTones(links));
        if (links > 1 && links <= LINK_BEATS.links) freeze(LINK_BEATS.seconds);
        if (links !== BIG_CHAIN) return;
        freeze(0.1);
        return shake();
      }
      case 'popped':
        effects.burst(SPRITES.chips[cue.flyer.variant], cue.flyer, CHIPS);
        return effects.burst(SPRITES.puff, cue.flyer, WISP);
      case 'chain-ended':
        if (cue.chain.links >= BIG_CHAIN) sound(TONES.bigChain);
        return;
      case 'unhelmed':
        effects.burst(SPRITES.helmet, cue.enemy, TUMBLE);
        effects.burst(SPRITES.star, cue.enemy, WISP);
        return soundOnce(cue.type, TONES.clank);
      case 'swept':
        return effects.burst(SPRITES.puff, cue.enemy, WISP);
      case 'diving':
        return soundOnce(cue.type, TONES.thrown);
      case 'missed': {
        const { x, y } = state.layout.sling;
        effects.burst(SPRITES.puff, cue.at, WISP);
        effects.label(translator.text('quest.miss'), { x, y: y - 30 }, { size: 18, color: 'red' });
        return sound(TONES.comboLost);
      }
      case 'spent':
        return effects.burst(SPRITES.puff, cue.at, WISP);
      case 'bounced':
        effects.burst(SPRITES.star, cue.at, WISP);
        return soundOnce(cue.type, TONES.bounced);
      case 'blast':
        flourishes.shockWave(cue.at, cue.radius);
        effects.burst(SPRITES.fire, cue.at, { ...CLOUD, speed: cue.radius * 2.6, seconds: 0.35 });
        return soundOnce(cue.type, TONES.blast);
      case 'zapped':
        flourishes.bolt(cue.from, cue.to);
        return soundOnce(cue.type, TONES.zapped);
      case 'landed':
        flourishes.shockWave(cue.at, 260);
        effects.burst(cue.shielded ? SPRITES.sparks.shield : SPRITES.puff, cue.at, CLOUD);
        if (cue.shielded) return sound(TONES.shielded);
        freeze(0.15);
        shake();
        return sound(THUD_TONES);
      case 'boss-hurt':
        effects.burst(SPRITES.star, cue.at, WISP);
        if (cue.damage > 2) effects.burst(SPRITES.pow, cue.at, POW);
        effects.label(`−${translator.number(cue.damage)}`, cue.at, { size: cue.damage > 2 ? 26 : 17 });
        return soundOnce(cue.type, TONES.grunt);
      case 'boss-acted':
        effects.burst(SPRITES.puff, cue.boss, CLOUD);
        return sound(TONES.dodged);
      case 'boss-beaten':
        flourishes.topple(cue.boss);
        flourishes.shockWave(cue.boss, 240);
        flourishes.proclaim(translator.text('quest.boss-beaten'), plus(cue.points), 2, UNDER_A_BOSS);
        effects.burst(SPRITES.star, cue.boss, { ...FIREWORK, speed: 240 });
        freeze(0.3);
        shake();
        return sound(TONES.bossBeaten);
      case 'bonus': {
        const heading = translator.text(`quest.bonus.${cue.cause}`);
        if (cue.cause === 'victory') return flourishes.proclaim(heading, plus(cue.points), PAUSES.won);
        // After a boss, the middle of the sky is taken.
        if (WAVES[state.wave]!.boss) {
          return effects.label(`${heading} ${plus(cue.points)}`, {
            x: state.layout.sling.x,
            y: UNDER_A_BOSS - 50,
          });
        }
        flourishes.proclaim(heading, plus(cue.points), PAUSES.cleared);
        return sound(TONES.cleared);
      }
      case 'taken': {
        const { variant } = cue.offer;
        flourishes.fit(cue.offer);
        effects.burst(SPRITES.sparks[variant], cue.offer, FIREWORK);
        run.notify(translator.text(`quest.upgrade.${variant}.does`));
        return sound(TONES.taken);
      }
      case 'stage':
        return announce(cue.stage, run, flourishes);
    }
  };
}
