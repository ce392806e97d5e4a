import { CircleShape, PolygonShape, Settings, World, type Body, type Contact } from 'planck';
import { length, TICK_RATE, type Point } from '../../../kit/rules.js';
import type { Mover, Projectile, Target } from './types.js';

/** A power of two, so that converting is exact. It also keeps Planck's contact slop under half a unit. */
const UNITS_PER_METRE = 16;

// Collision categories, one bit each.
const WALL = 1;
const TARGET = 2;
const PROJECTILE = 4;

const WALL_THICKNESS = 64;
/** The walls reach a whole field above and below it. */
const WALL_TOP = -640;
const WALL_BOTTOM = 1280;

// By default Planck drops a bounce that is slower than 1 m/s, and a slow enemy would slide down the wall.
Settings.velocityThreshold = 0;
// A body is filed anew in the broad phase when it has moved this many metres. The default means every few ticks.
Settings.aabbExtension = 1;

export const RADII = { circle: 20, triangle: 28, projectile: 7, powerUp: 21, boss: 44, bomb: 15 };

function triangleCorners(radius: number): Point[] {
  const halfWidth = (radius * Math.sqrt(3)) / 2;
  return [
    { x: 0, y: -radius },
    { x: halfWidth, y: radius / 2 },
    { x: -halfWidth, y: radius / 2 },
  ];
}

/** The y of the lowest point of an outline. */
export const bottomOf = (target: Target): number =>
  target.y + (target.kind === 'enemy' && target.shape === 'triangle' ? target.radius / 2 : target.radius);

const metres = (x: number, y: number) => ({ x: x / UNITS_PER_METRE, y: y / UNITS_PER_METRE });

const isPulled = (mover: Mover): mover is Projectile =>
  mover.kind === 'projectile' && (mover.force.x !== 0 || mover.force.y !== 0);

export interface Touch {
  projectile: Projectile;
  target: Target;
  /** How far the projectile had come in this tick. */
  distance: number;
  /** Its sideways velocity at that moment, which tells whether a rebound in this tick came first. */
  vx: number;
}

const nearestFirst = (a: Touch, b: Touch): number =>
  a.distance - b.distance || a.projectile.id - b.projectile.id || a.target.id - b.target.id;

/**
 * Moves things, bounces them and finds what projectiles touch, in a Planck world. Nothing rotates,
 * because Planck's sines differ between browsers and would make replays drift.
 */
export class Physics {
  readonly #world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false });
  readonly #bodies = new Map<Mover, Body>();
  readonly #scratch = { x: 0, y: 0 };
  #touches: Touch[] = [];

  constructor(width: number) {
    const walls = this.#world.createBody();
    for (const left of [-WALL_THICKNESS, width]) {
      const right = left + WALL_THICKNESS;
      const corners = [
        metres(left, WALL_TOP),
        metres(right, WALL_TOP),
        metres(right, WALL_BOTTOM),
        metres(left, WALL_BOTTOM),
      ];
      walls.createFixture(new PolygonShape(corners), { friction: 0, filterCategoryBits: WALL });
    }
    this.#world.on('pre-solve', (contact) => this.#noteTouch(contact));
  }

  add(mover: Mover): void {
    const isProjectile = mover.kind === 'projectile';
    const body = this.#world.createBody({
      type: 'dynamic',
      position: metres(mover.x, mover.y),
      fixedRotation: true,
      bullet: isProjectile,
      userData: mover,
    });
    const outline =
      mover.kind === 'enemy' && mover.shape === 'triangle'
        ? new PolygonShape(triangleCorners(mover.radius).map(({ x, y }) => metres(x, y)))
        : new CircleShape(mover.radius / UNITS_PER_METRE);
    body.createFixture(outline, {
      friction: 0,
      restitution: 1,
      filterCategoryBits: isProjectile ? PROJECTILE : TARGET,
      filterMaskBits: (isProjectile ? TARGET : PROJECTILE) | (mover.bounces ? WALL : 0),
    });
    this.#bodies.set(mover, body);
  }

  remove(mover: Mover): void {
    this.#world.destroyBody(this.#bodies.get(mover)!);
    this.#bodies.delete(mover);
  }

  /** Plays one tick. The touches come nearest first, in an order that owes nothing to Planck's. */
  step(): Touch[] {
    this.#touches = [];
    this.#bodies.forEach(this.#write);
    this.#world.step(1 / TICK_RATE);
    this.#bodies.forEach(this.#read);
    // Nearly every tick has none, and even an empty sort takes time.
    return this.#touches.length > 1 ? this.#touches.sort(nearestFirst) : this.#touches;
  }

  #write = (body: Body, mover: Mover): void => {
    const { x, y, vx, vy, pace } = mover;
    mover.lastX = x;
    mover.lastY = y;
    this.#scratch.x = (vx * pace) / UNITS_PER_METRE;
    this.#scratch.y = (vy * pace) / UNITS_PER_METRE;
    body.setLinearVelocity(this.#scratch);
    if (isPulled(mover)) body.applyForceToCenter(metres(mover.force.x * pace, mover.force.y * pace));
  };

  #read = (body: Body, mover: Mover): void => {
    const { x, y } = body.getPosition();
    mover.x = x * UNITS_PER_METRE;
    mover.y = y * UNITS_PER_METRE;
    const velocity = body.getLinearVelocity();
    if (isPulled(mover)) {
      mover.bounced = velocity.x * (mover.vx + mover.force.x / TICK_RATE) < 0;
      mover.vx = (velocity.x * UNITS_PER_METRE) / mover.pace;
      mover.vy = (velocity.y * UNITS_PER_METRE) / mover.pace;
    } else {
      // Only the bounce's direction is taken, so that rounding in the solver cannot bend a 45° path.
      mover.bounced = velocity.x * mover.vx < 0;
      if (mover.bounced) mover.vx = -mover.vx;
    }
  };

  #noteTouch(contact: Contact): void {
    const first = contact.getFixtureA().getBody();
    const second = contact.getFixtureB().getBody();
    if (first.isStatic() || second.isStatic()) return;
    const shot = second.isBullet() ? second : first;
    const other = shot === first ? second : first;
    // A sensor would let fast shots tunnel. A solid contact, disabled here, is swept but pushes nothing.
    contact.setEnabled(false);
    const projectile = shot.getUserData() as Projectile;
    const { x, y } = shot.getPosition();
    const distance = length(x * UNITS_PER_METRE - projectile.x, y * UNITS_PER_METRE - projectile.y);
    const vx = shot.getLinearVelocity().x * UNITS_PER_METRE;
    this.#touches.push({ projectile, target: other.getUserData() as Target, distance, vx });
  }
}
