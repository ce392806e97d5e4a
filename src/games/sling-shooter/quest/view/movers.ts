// Draws what flies: enemies standing and knocked, the bosses and the shots.
import {
  mix,
  strokeOutlined,
  TICK_RATE,
  tickAt,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
  type Sprite,
} from '../../../../kit/index.js';
import { GROUND_Y } from '../../sim/layout.js';
import { isFurious } from '../sim/bosses.js';
import { BOSS, ENEMY_RADIUS, HAWK } from '../sim/tuning.js';
import type { Ball, Boss, Enemy, Flyer, QuestState, Shot } from '../sim/types.js';
import { SPRITES, type EnemyPose } from './sprites.js';

/** Something lower than this casts a shadow. */
const SHADOW_HEIGHT = 170;
/** In ticks. */
const BLINK = { every: 190, lasts: 9, stagger: 47 };
const FLINCH_TICKS = 14;
/** A spin is drawn in this many steps, so that each can be blitted. */
const SPIN_STEPS = 16;
const HEALTH_BAR = { width: 96, rise: 78, highest: 66 };
/** A boss warns of its slam for this many seconds. */
const SLAM_WARNING = 10;

export const positionOf = ({ lastX, lastY, x, y }: Ball, { blend }: Frame): Point => ({
  x: mix(lastX, x, blend),
  y: mix(lastY, y, blend),
});

function poseOf({ age, id, variant }: ReadonlyState<Enemy>, { reducedMotion }: Frame): EnemyPose {
  if ((age + id * BLINK.stagger) % BLINK.every < BLINK.lasts) return 'blink';
  const beat = variant === 'bee' || variant === 'keg' ? 5 : 15;
  return !reducedMotion && Math.floor(age / beat + id / 2) % 2 ? 'down' : 'up';
}

export function drawEnemy(
  frame: Frame,
  state: ReadonlyState<QuestState>,
  enemy: ReadonlyState<Enemy>,
  isMarked: boolean,
): void {
  const { sprites, time, reducedMotion } = frame;
  const at = {
    ...positionOf(enemy, frame),
    scale: enemy.radius / ENEMY_RADIUS,
    opacity: enemy.faded ? 0.35 : 1,
  };
  // They dance on the player's defeat.
  if (state.stage === 'lost' && !reducedMotion) at.y -= 14 * Math.abs(Math.sin(time * 9 + enemy.id));
  const nearness = 1 - (GROUND_Y - at.y) / SHADOW_HEIGHT;
  if (nearness > 0) {
    sprites.blit(SPRITES.shadow, { x: at.x, y: GROUND_Y + 5, scale: nearness, opacity: nearness });
  }
  sprites.blit(SPRITES.enemies[enemy.variant][isMarked ? 'fright' : poseOf(enemy, frame)], at);
  if (enemy.helmet) sprites.blit(SPRITES.helmet, { ...at, scale: at.scale * 1.06 });
  if (state.tick < state.frozenUntil) sprites.blit(SPRITES.ice, at);
  if (nearness > 0.2 || enemy.age > enemy.divesAt - tickAt(HAWK.warning)) {
    sprites.blit(SPRITES.alarm, { x: at.x + enemy.radius, y: at.y - enemy.radius });
  }
}

export function drawFlyer(frame: Frame, flyer: ReadonlyState<Flyer>): void {
  const { sprites, reducedMotion } = frame;
  const { variant, vx, vy, age } = flyer;
  const at = positionOf(flyer, frame);
  const scale = flyer.radius / ENEMY_RADIUS;
  for (let back = Math.min(4, Math.floor(age / 2)); back > 0 && !reducedMotion; back--) {
    const seconds = (0.6 + back * 1.6) / TICK_RATE;
    const puff = {
      x: at.x - vx * seconds,
      y: at.y - vy * seconds,
      scale: scale * (2 - back * 0.35),
      opacity: 0.6 - back / 10,
    };
    sprites.blit(SPRITES.trails[variant], puff);
  }
  const spin = reducedMotion ? 0 : Math.round(age * 0.7) * (flyer.id % 2 ? 1 : -1);
  sprites.blit(SPRITES.enemies[variant].dizzy, { ...at, scale, angle: (spin / SPIN_STEPS) * 2 * Math.PI });
}

function drawHealthBar({ context, viewport, theme }: Frame, boss: ReadonlyState<Boss>, at: Point): void {
  const { width, rise, highest } = HEALTH_BAR;
  const y = Math.max(at.y - rise, Math.min(at.y, highest));
  const stroke = (share: number, color: string, outline: number) => {
    context.beginPath();
    context.moveTo(at.x - width / 2, y);
    context.lineTo(at.x - width / 2 + width * share, y);
    strokeOutlined(context, { color, width: 8, outline });
  };
  useFieldUnits(context, viewport);
  stroke(1, '#fff8ea', 2);
  stroke(boss.hitsLeft / boss.toughness, theme.colors[isFurious(boss) ? 'red' : 'orange']!, 0);
  context.resetTransform();
}

export function drawBoss(frame: Frame, boss: ReadonlyState<Boss>, tick: number): void {
  const { sprites, time, reducedMotion } = frame;
  const at = positionOf(boss, frame);
  const isHurt = boss.dazed || tick - boss.hurtAt < FLINCH_TICKS;
  const beat = boss.variant === 'queen' || isFurious(boss) ? 6 : 16;
  const pose = !reducedMotion && Math.floor(boss.age / beat) % 2 ? 'down' : 'up';
  const shudder = isHurt && !boss.dazed && !reducedMotion ? 4 * Math.sin(tick * 1.7) : 0;
  sprites.blit(SPRITES.bosses[boss.variant][isHurt ? 'hurt' : pose], {
    x: at.x + shudder,
    y: at.y,
    opacity: boss.faded ? 0.3 : 1,
  });
  for (const start of boss.dazed ? [0, 2.1, 4.2] : []) {
    const angle = start + (reducedMotion ? 0 : time * 6);
    sprites.blit(SPRITES.star, { x: at.x + Math.cos(angle) * 46, y: at.y - 40 + Math.sin(angle) * 10 });
  }
  drawHealthBar(frame, boss, at);
}

/** The seconds until a boss slams down, once they are few. */
export function countdownOf({ age }: ReadonlyState<Boss>): number | undefined {
  const left = Math.ceil(BOSS.patience - age / TICK_RATE);
  return left > 0 && left <= SLAM_WARNING ? left : undefined;
}

export function drawShot(frame: Frame, shot: ReadonlyState<Shot>, sprite: Sprite): void {
  const { x, y } = positionOf(shot, frame);
  const angle = Math.atan2(shot.vx, -shot.vy);
  if (shot.age > 2) {
    frame.sprites.draw(SPRITES.streak, { x: x - Math.sin(angle) * 40, y: y + Math.cos(angle) * 40, angle });
  }
  frame.sprites.draw(sprite, { x, y, angle });
}
