import { mix, type Point } from '../../../core/maths.js';
import type { Frame } from '../../../shell/play/engine.js';
import { GROUND_Y } from '../sim/layout.js';
import type { Enemy, Projectile } from '../sim/types.js';
import type { Mood } from './art.js';
import type { Sprites } from './sprites.js';

const SHADOW_HEIGHT = 170;
const FRIGHT_REACH = 26;

function moodOf(enemy: Enemy, guide: Point[]): Mood {
  for (const { x, y } of guide) {
    if (Math.abs(x - enemy.x) < FRIGHT_REACH && Math.abs(y - enemy.y) < FRIGHT_REACH) return 'fright';
  }
  if ((enemy.age + enemy.id * 47) % 190 < 9) return 'blink';
  return enemy.vx ? (enemy.vx < 0 ? 'left' : 'right') : 'down';
}

export function drawEnemy(
  { sprites: cache, blend }: Frame,
  sprites: Sprites,
  enemy: Enemy,
  guide: Point[],
): void {
  const x = mix(enemy.lastX, enemy.x, blend);
  const y = mix(enemy.lastY, enemy.y, blend);
  // A shadow that grows warns of a landing.
  const nearness = 1 - (GROUND_Y - y) / SHADOW_HEIGHT;
  if (nearness > 0) cache.pose(sprites.shadow, x, GROUND_Y + 7, 0, nearness, nearness);
  cache.stamp(sprites.enemies[enemy.shape][enemy.color][moodOf(enemy, guide)], x, y);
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
