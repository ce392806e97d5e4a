// Draws what flies: enemies, the boss and its bombs, power-ups and projectiles.
import {
  mix,
  strokeOutlined,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
} from '../../../kit/index.js';
import { GROUND_Y } from '../sim/layout.js';
import type { Boss, Enemy, Mover, Projectile, Target } from '../sim/types.js';
import type { Mood } from './art.js';
import { SPRITES } from './sprites.js';

/** Something lower than this casts a shadow. */
const SHADOW_HEIGHT = 170;
/** An enemy that is this near to the aiming guide takes fright. */
const FRIGHT_REACH = 26;
/** In ticks. Each enemy is `stagger` ahead of the last, so that they do not blink together. */
const BLINK = { every: 190, lasts: 9, stagger: 47 };
const STAR_ANGLES = [0, 2.1, 4.2];
const FLINCH_TICKS = 20;
/** The boss leans by a radian at this sideways speed. */
const LEAN_SPEED = 1400;
const HEALTH_BAR = { width: 72, thickness: 7, drop: 58 };
/** From a projectile to the middle of its streak. */
const STREAK_OFFSET = 40;

const positionOf = ({ lastX, lastY, x, y }: ReadonlyState<Mover>, { blend }: Frame): Point => ({
  x: mix(lastX, x, blend),
  y: mix(lastY, y, blend),
});

function moodOf(enemy: ReadonlyState<Enemy>, guide: Point[]): Mood {
  for (const { x, y } of guide) {
    if (Math.abs(x - enemy.x) < FRIGHT_REACH && Math.abs(y - enemy.y) < FRIGHT_REACH) return 'fright';
  }
  if ((enemy.age + enemy.id * BLINK.stagger) % BLINK.every < BLINK.lasts) return 'blink';
  if (enemy.vx === 0) return 'down';
  return enemy.vx < 0 ? 'left' : 'right';
}

function armourOf({ hitsLeft, toughness }: ReadonlyState<Enemy>) {
  if (hitsLeft > 2) return 'heavy';
  return toughness > 2 ? 'cracked' : 'light';
}

function drawEnemy({ sprites }: Frame, enemy: ReadonlyState<Enemy>, at: Point, mood: Mood): void {
  const { shape, color, hitsLeft, toughness } = enemy;
  sprites.blit(SPRITES.enemies[shape][color][mood], at);
  if (hitsLeft > 1) {
    sprites.blit(SPRITES.armour[shape][armourOf(enemy)], at);
  } else if (toughness > 1) {
    // Stars circle a head that has lost its helmet.
    for (const start of STAR_ANGLES) {
      const angle = start + enemy.age / 9;
      const x = at.x + Math.cos(angle) * 14;
      const y = at.y - enemy.radius + Math.sin(angle) * 4;
      sprites.draw(SPRITES.star, { x, y, scale: 0.6 });
    }
  }
}

function drawHealthBar({ context, viewport, theme }: Frame, { x, y }: Point, shareLeft: number): void {
  const { width, thickness, drop } = HEALTH_BAR;
  const trace = (share: number) => {
    context.beginPath();
    context.moveTo(x - width / 2, y + drop);
    context.lineTo(x - width / 2 + width * share, y + drop);
  };
  useFieldUnits(context, viewport);
  trace(1);
  strokeOutlined(context, { color: '#fff8ea', width: thickness, outline: 2 });
  trace(shareLeft);
  strokeOutlined(context, { color: theme.colors.red!, width: thickness, outline: 0 });
  context.resetTransform();
}

function drawBoss(frame: Frame, boss: ReadonlyState<Boss>, at: Point): void {
  const flinch = Math.max(0, 1 - (boss.age - boss.lastHit) / FLINCH_TICKS);
  const shudder = frame.reducedMotion ? 0 : flinch * Math.sin(boss.age) * 0.12;
  const sprite = flinch > 0 ? SPRITES.boss.hurt : SPRITES.boss.angry;
  frame.sprites.draw(sprite, { ...at, angle: boss.vx / LEAN_SPEED + shudder, scale: 1 - flinch * 0.06 });
  drawHealthBar(frame, at, boss.hitsLeft / boss.toughness);
}

/** A shadow that grows warns of a landing. */
function drawShadow({ sprites }: Frame, { x, y }: Point): void {
  const nearness = 1 - (GROUND_Y - y) / SHADOW_HEIGHT;
  if (nearness <= 0) return;
  sprites.blit(SPRITES.shadow, { x, y: GROUND_Y + 7, scale: nearness, opacity: nearness });
}

/** `guide` is the dots of the aiming guide. */
export function drawTarget(frame: Frame, target: ReadonlyState<Target>, guide: Point[]): void {
  const at = positionOf(target, frame);
  drawShadow(frame, at);
  if (target.kind === 'enemy') {
    drawEnemy(frame, target, at, moodOf(target, guide));
  } else if (target.kind === 'boss') {
    drawBoss(frame, target, at);
  } else {
    const sprite = target.kind === 'bomb' ? SPRITES.bomb : SPRITES.powerUps[target.variant];
    const sway = frame.reducedMotion ? 0 : Math.sin(target.age / 7) * 0.18;
    frame.sprites.draw(sprite, { ...at, angle: sway });
  }
}

export function drawProjectile(frame: Frame, projectile: ReadonlyState<Projectile>): void {
  const { x, y } = positionOf(projectile, frame);
  const angle = Math.atan2(projectile.vx, -projectile.vy);
  frame.sprites.draw(SPRITES.streak, {
    x: x - Math.sin(angle) * STREAK_OFFSET,
    y: y + Math.cos(angle) * STREAK_OFFSET,
    angle,
  });
  frame.sprites.draw(SPRITES.projectile, { x, y, angle });
}
