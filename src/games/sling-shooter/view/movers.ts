import { mix, strokeOutlined, useFieldUnits, type Frame, type Point } from '../../../kit/index.js';
import { GROUND_Y } from '../sim/layout.js';
import type { Boss, Enemy, Projectile, Target } from '../sim/types.js';
import type { Mood } from './art.js';
import type { Sprites } from './sprites.js';

const SHADOW_HEIGHT = 170;
/** Each size has a bitmap of its own. */
const SHADOW_SIZES = 16;
const FRIGHT_REACH = 26;

function moodOf(enemy: Enemy, guide: Point[]): Mood {
  for (const { x, y } of guide) {
    if (Math.abs(x - enemy.x) < FRIGHT_REACH && Math.abs(y - enemy.y) < FRIGHT_REACH) return 'fright';
  }
  if ((enemy.age + enemy.id * 47) % 190 < 9) return 'blink';
  return enemy.vx ? (enemy.vx < 0 ? 'left' : 'right') : 'down';
}

function drawEnemy(
  { sprites: cache }: Frame,
  sprites: Sprites,
  enemy: Enemy,
  x: number,
  y: number,
  guide: Point[],
): void {
  const { shape, color, hitsLeft, toughness } = enemy;
  cache.stamp(sprites.enemies[shape][color][moodOf(enemy, guide)], x, y);
  if (hitsLeft > 1)
    cache.stamp(sprites.armour[shape][hitsLeft > 2 ? 'heavy' : toughness > 2 ? 'cracked' : 'light'], x, y);
  // Stars circle a head that has lost its helmet.
  else if (toughness > 1) {
    for (const turn of [0, 2.1, 4.2]) {
      const angle = turn + enemy.age / 9;
      cache.pose(sprites.star, x + Math.cos(angle) * 14, y - enemy.radius + Math.sin(angle) * 4, 0, 0.6);
    }
  }
}

function drawBoss(
  { sprites: cache, context, viewport, theme, reducedMotion }: Frame,
  sprites: Sprites,
  boss: Boss,
  x: number,
  y: number,
): void {
  const flinch = Math.max(0, 1 - (boss.age - boss.lastHit) / 20);
  const lean = boss.vx / 1400 + (reducedMotion ? 0 : flinch * Math.sin(boss.age) * 0.12);
  cache.pose(sprites.boss[flinch ? 'hurt' : 'angry'], x, y, lean, 1 - flinch * 0.06);
  useFieldUnits(context, viewport);
  const bar = (share: number) => {
    context.beginPath();
    context.moveTo(x - 36, y + 58);
    context.lineTo(x - 36 + 72 * share, y + 58);
  };
  bar(1);
  strokeOutlined(context, '#fff8ea', 7, 2);
  bar(boss.hitsLeft / boss.toughness);
  strokeOutlined(context, theme.colors.red!, 7, 0);
  context.resetTransform();
}

export function drawTarget(frame: Frame, sprites: Sprites, target: Target, guide: Point[]): void {
  const { sprites: cache, blend, reducedMotion } = frame;
  const x = mix(target.lastX, target.x, blend);
  const y = mix(target.lastY, target.y, blend);
  // A shadow that grows warns of a landing.
  const nearness = 1 - (GROUND_Y - y) / SHADOW_HEIGHT;
  if (nearness > 0)
    cache.stamp(
      sprites.shadow,
      x,
      GROUND_Y + 7,
      0,
      Math.ceil(nearness * SHADOW_SIZES) / SHADOW_SIZES,
      nearness,
    );
  if (target.kind === 'enemy') return drawEnemy(frame, sprites, target, x, y, guide);
  if (target.kind === 'boss') return drawBoss(frame, sprites, target, x, y);
  const sway = reducedMotion ? 0 : Math.sin(target.age / 7) * 0.18;
  cache.pose(target.kind === 'bomb' ? sprites.bomb : sprites.powerUps[target.variant], x, y, sway);
}

export function drawProjectile(
  { sprites: cache, blend }: Frame,
  sprites: Sprites,
  projectile: Projectile,
): void {
  const x = mix(projectile.lastX, projectile.x, blend);
  const y = mix(projectile.lastY, projectile.y, blend);
  const angle = Math.atan2(projectile.vx, -projectile.vy);
  cache.pose(sprites.streak, x - Math.sin(angle) * 40, y + Math.cos(angle) * 40, angle);
  cache.pose(sprites.projectile, x, y, angle);
}
