import {
  mix,
  TICK_RATE,
  type Burst,
  type Frame,
  type Point,
  type RunContext,
  type View,
} from '../../../../kit/index.js';
import type { SlingControls } from '../../controls.js';
import { aimOf } from '../../sim/shots.js';
import { Pouch } from '../../view/pouch.js';
import type { QuestTypes } from '../sim/types.js';
import { UPGRADES } from '../sim/upgrades.js';
import { backdropOf } from './backdrop.js';
import { Flourishes } from './flourishes.js';
import { forecastOf } from './forecast.js';
import { drawCaption, drawChoice, drawJourney } from './interludes.js';
import { countdownOf, drawBoss, drawEnemy, drawFlyer, drawShot } from './movers.js';
import { createReactions, FIREWORK } from './reactions.js';
import { drawGuide, drawShield, drawSling } from './sling-view.js';
import { lockTones } from './sounds.js';
import { shotSprite, SPRITES } from './sprites.js';

/** Straight at the first squad. */
const HINT_PULL = { x: 0, y: 0.62 };
const SPARK: Burst = { count: 1, speed: 30, seconds: 0.25, scale: { from: 0.9, to: 0.4 }, blit: true };
const FIREWORK_TICKS = 12;

export function createView(run: RunContext<QuestTypes>, controls: SlingControls): View<QuestTypes> {
  const { state, effects, translator } = run;
  const pouch = new Pouch(state.layout.sling, HINT_PULL);
  const flourishes = new Flourishes(run);
  const react = createReactions(run, flourishes);
  const dress = () => ({
    land: state.land,
    upgrades: state.upgrades.length,
    backdrop: backdropOf(state),
    shot: shotSprite(state.levels),
  });
  let looks = dress();
  /** How many enemies the aim took in, in the last frame and at the last tick. */
  const locks = { drawn: 0, sounded: 0 };

  function currentLooks() {
    if (looks.land !== state.land || looks.upgrades !== state.upgrades.length) looks = dress();
    return looks;
  }

  /** Each shot sheds sparks in the colours of the upgrades, by turns. */
  function shedSparks(): void {
    const variant = state.upgrades[state.tick % state.upgrades.length];
    if (!variant || state.tick % Math.ceil(state.shots.size / 2)) return;
    for (const shot of state.shots) effects.burst(SPRITES.sparks[variant], shot, SPARK);
  }

  function setOffFirework(): void {
    const at = {
      x: mix(state.walls.left + 40, state.walls.right - 40, Math.random()),
      y: mix(90, 400, Math.random()),
    };
    effects.burst(
      SPRITES.sparks[UPGRADES[(state.stageAge / FIREWORK_TICKS) % UPGRADES.length]!],
      at,
      FIREWORK,
    );
  }

  function drawCountdown(frame: Frame, seconds: number | undefined, { x, y }: Point): void {
    if (seconds) {
      drawCaption(frame, translator.number(seconds), { x, y: y + 70, size: 40, room: 90, color: 'red' });
    }
  }

  return {
    get backdrop() {
      return currentLooks().backdrop;
    },

    show(cue) {
      if (cue.type === 'shot') {
        pouch.release({ x: -cue.heading.x, y: -cue.heading.y }, state.tick / TICK_RATE);
      }
      react(cue);
    },

    tick() {
      flourishes.tick();
      shedSparks();
      if (state.stage === 'won' && state.stageAge % FIREWORK_TICKS === 0) setOffFirework();
      if (controls.pull && state.loaded && locks.drawn > Math.max(1, locks.sounded)) {
        run.sound(lockTones(locks.drawn));
      }
      locks.sounded = locks.drawn;
    },

    draw(frame) {
      const { stage, boss } = state;
      const { shot } = currentLooks();
      const pose = pouch.poseIn(frame, stage === 'lost' ? undefined : controls.pull);
      const aim = pose.held && aimOf(pose.held.x, pose.held.y);
      const forecast = aim && forecastOf(state, aim);
      const marked = forecast?.marked ?? [];
      locks.drawn = marked.length;

      drawShield(frame, state);
      for (const enemy of state.enemies) drawEnemy(frame, state, enemy, marked.includes(enemy));
      if (boss) {
        drawBoss(frame, boss, state.tick);
        drawCountdown(frame, countdownOf(boss), boss);
      }
      if (aim && forecast) drawGuide(frame, state, aim, forecast);
      if (stage === 'choice') drawChoice(frame, run, marked);
      for (const flyer of state.flyers) drawFlyer(frame, flyer);
      drawSling(frame, state, pose, shot);
      for (const each of state.shots) drawShot(frame, each, shot);
      flourishes.draw(frame);
      if (stage === 'journey') drawJourney(frame, run);
    },
  };
}
