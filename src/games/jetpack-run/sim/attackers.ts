import { clamp, length, mix, TICK_RATE, tickAt } from '../../../kit/rules.js';
import type { Cave } from './cave.js';
import { BOOMERANG, CEILING_Y, DRAGON, FIELD, FLOOR_Y, WARNING } from './tuning.js';
import type { Thing } from './types.js';

/** Sets the velocity that takes something to a place in the view, which moves with the player. */
function headFor(thing: Thing, cave: Cave, fieldX: number, y: number): void {
  thing.vx = (cave.cameraX + fieldX - thing.x) * TICK_RATE;
  thing.vy = (y - thing.y) * TICK_RATE;
}

/** Shows where something will come in, and calls `arrive` when it is time. */
function warn(cave: Cave, of: 'boomerang' | 'dragon', y: number, arrive: () => void): void {
  const fieldX = FIELD.width - 30;
  const warning = cave.add('warning', cave.cameraX + fieldX, y, { of });
  warning.update = () => {
    headFor(warning, cave, fieldX, y);
    if (warning.age < tickAt(WARNING)) return;
    cave.things.delete(warning);
    arrive();
  };
  cave.cue('warned', warning);
}

/** It flies out above or below the player, turns behind them, and comes back at their height. */
export function sendBoomerang(cave: Cave): void {
  const { radius, flight, behind, bend } = BOOMERANG;
  const { player } = cave;
  const outY = player.y + (player.y > FIELD.height / 2 ? -bend : bend);
  warn(cave, 'boomerang', outY, () => {
    const startX = FIELD.width + radius;
    const turnX = player.x - cave.cameraX - behind;
    const boomerang = cave.add('boomerang', cave.cameraX + startX, outY, { radius });
    let backY = player.y;
    boomerang.update = () => {
      const flown = boomerang.age / tickAt(flight);
      const turned = clamp((flown - 0.3) / 0.4, 0, 1);
      if (turned === 0) backY = player.y;
      headFor(
        boomerang,
        cave,
        mix(startX, turnX, 4 * flown * (1 - flown)),
        mix(outY, backY, turned * turned * (3 - 2 * turned)),
      );
      if (cave.touches(boomerang)) cave.hurt(boomerang.kind);
      if (flown > 1) cave.things.delete(boomerang);
    };
  });
}

function spitIce(cave: Cave, { x, y }: Thing): void {
  const ice = cave.add('ice-ball', x - DRAGON.radius, y, { radius: DRAGON.iceRadius });
  const dx = cave.player.x - ice.x;
  const dy = cave.player.y - y;
  const speed = cave.atDistance(DRAGON.iceSpeed) / length(dx, dy);
  ice.vx = dx * speed;
  ice.vy = dy * speed;
  ice.update = () => {
    const hits = cave.touches(ice);
    if (hits) cave.hurt(ice.kind);
    if (hits || ice.y < CEILING_Y || ice.y > FLOOR_Y) cave.things.delete(ice);
  };
  cave.cue('spat', ice);
}

/** It hovers at the right, keeps to the player's height, and throws ice until it tires. */
export function sendDragon(cave: Cave): void {
  const { radius, stay, speed, spitEvery } = DRAGON;
  const level = () => clamp(cave.player.y, CEILING_Y + radius, FLOOR_Y - 28);
  warn(cave, 'dragon', level(), () => {
    const awayX = FIELD.width + 100;
    const nearX = FIELD.width - 100;
    const dragon = cave.add('dragon', cave.cameraX + awayX, level(), { radius });
    dragon.update = () => {
      const seconds = dragon.age / TICK_RATE;
      const arrived = Math.min(1, seconds, stay - seconds);
      const climb = clamp((level() - dragon.y) * 3, -speed, speed) / TICK_RATE;
      headFor(dragon, cave, mix(awayX, nearX, arrived * (2 - arrived)), dragon.y + climb);
      if (arrived === 1 && dragon.age % tickAt(spitEvery) === 0) spitIce(cave, dragon);
      if (seconds > stay) cave.things.delete(dragon);
    };
  });
}
