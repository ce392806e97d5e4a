import { length, sketch, strokeOutlined, tickAt, type Frame } from '../../../kit/index.js';
import { flamesOf, type Fire } from '../sim/fire.js';
import { DRAGON } from '../sim/tuning.js';
import type { Thing } from '../sim/types.js';
import { spriteOf } from './sprites.js';

const COIN_LOOKS: Record<number, [mark: string, color: string]> = {
  5: ['gold', 'gold'],
  10: ['emerald', 'emerald'],
  25: ['star', 'ruby'],
};
const FLAME_SPACING = 13;
const ROAR_TICKS = 26;

function drawFire(frame: Frame, fire: Fire, x: number, y: number): void {
  const { sprites, time, reducedMotion } = frame;
  const [flame, emitter] = [
    spriteOf(frame, 'flame', 36, 'fire'),
    spriteOf(frame, 'emitter', 26, fire.lit ? 'fire' : 'water'),
  ];
  for (const { y: level, dx, dy } of flamesOf(fire)) {
    const middle = y + level - fire.y;
    const count = fire.lit ? Math.round((2 * length(dx, dy)) / FLAME_SPACING) : 0;
    for (let index = 1; index < count; index++) {
      // From the top down, so that each flame's tip overlaps the one above.
      const along = ((2 * index) / count - 1) * (dy < 0 ? -1 : 1);
      const flicker = Math.sin(index * 2.4 + (reducedMotion ? 0 : time * 13));
      sprites.stamp(flame, x + along * dx, middle + along * dy, flicker * 0.16, 0.95 + flicker * 0.13);
    }
    for (const end of [-1, 1]) sprites.stamp(emitter, x + end * dx, middle + end * dy);
  }
}

function drawMagnet(frame: Frame, { grip }: Thing<'magnet'>, x: number, y: number, holds: boolean): void {
  const { sprites, time, reducedMotion } = frame;
  for (const lead of grip > 0 ? [0, 0.5] : []) {
    const closed = ((reducedMotion ? 0.2 : time * 0.6) + lead) % 1;
    sketch(frame, spriteOf(frame, 'pull', 190), x, y, 1 - closed * 0.75, Math.sin(closed * Math.PI));
  }
  sprites.pose(spriteOf(frame, 'magnet', 54, grip > 0 ? '#f5455c' : '#7f8db5'), x, y, grip > 0 ? 0 : 0.5);
  // One arrow for each dive that it will still take.
  for (let dive = 0; holds && dive < grip; dive++)
    sprites.pose(spriteOf(frame, 'arrow', 26, 'accent'), x + 42, y + dive * 14, Math.PI / 2);
}

function drawRing(frame: Frame, { radius }: Thing<'ring'>, x: number, y: number): void {
  const { sprites, time, reducedMotion } = frame;
  const tube = sprites.get('ring', 2 * radius + 60, radius + 70, (context) => {
    context.beginPath();
    context.arc(0, radius / 2, radius, Math.PI, 0);
    context.globalAlpha = 0.55;
    strokeOutlined(context, '#a5f5e0', 44, 3);
  });
  sprites.stamp(tube, x, y - radius / 2);
  for (let index = 0; index < 9; index++) {
    const angle = Math.PI * (1 + (index + (reducedMotion ? 0 : (time * 2) % 1)) / 9);
    sprites.pose(
      spriteOf(frame, 'arrow', 26),
      x + Math.cos(angle) * radius,
      y + Math.sin(angle) * radius,
      angle + Math.PI / 2,
      1,
      0.8,
    );
  }
}

function drawDragon(frame: Frame, { age, vy }: Thing<'dragon'>, x: number, y: number): void {
  const { sprites, time, reducedMotion } = frame;
  const beat = reducedMotion ? 0 : Math.sin(time * 9);
  // It opens its jaws just before it throws.
  const roars = (age + ROAR_TICKS) % tickAt(DRAGON.spitEvery) < ROAR_TICKS + 8;
  sprites.pose(spriteOf(frame, 'wing', 116), x + 14, y - 8 + beat * 3, 0.3 + beat * 0.5, 1.1);
  sprites.pose(
    spriteOf(frame, roars ? 'dragon roar' : 'dragon grin', 196, 'dragon', 108),
    x,
    y - 8 + beat * 3,
    -vy / 900,
  );
}

/** Draws anything but the player, at a place in the field. */
export function drawThing(frame: Frame, thing: Thing, x: number, y: number, holds: boolean): void {
  const { sprites, reducedMotion } = frame;
  const time = reducedMotion ? 0 : frame.time;
  switch (thing.kind) {
    case 'coin': {
      const [mark, color] = COIN_LOOKS[thing.value]!;
      const sway = time * 4 + thing.id;
      // A stamp lands on whole pixels, which would make so slow a bob jerk.
      return sprites.pose(
        spriteOf(frame, `coin ${mark}`, 26, color),
        x,
        y + Math.sin(sway) * 2.5,
        Math.cos(sway) * 0.2,
      );
    }
    case 'fire-line':
    case 'fire-beam':
      return drawFire(frame, thing, x, y);
    case 'magnet':
      return drawMagnet(frame, thing, x, y, holds);
    case 'ring':
      return drawRing(frame, thing, x, y);
    case 'dragon':
      return drawDragon(frame, thing, x, y);
    case 'power-up':
      return sprites.pose(spriteOf(frame, `bubble ${thing.variant}`, 52), x, y, Math.sin(time * 5) * 0.25);
    case 'warning':
      return sprites.pose(
        spriteOf(frame, 'warning', 46),
        x,
        y,
        0,
        (thing.of === 'dragon' ? 1.2 : 0.9) + Math.sin(time * 12) * 0.1,
      );
    case 'boomerang':
    case 'ice-ball':
    case 'balloon':
      return sprites.pose(
        spriteOf(frame, thing.kind, 46, 'water'),
        x,
        y,
        time * (thing.kind === 'boomerang' ? 16 : 5),
      );
  }
}
