import { CircleShape, PolygonShape, Settings, World, type Body, type Contact } from 'planck';
import { TICK_RATE, type Point } from '../../../../kit/rules.js';
import { GROUND_Y } from '../../sim/layout.js';
import { distance, unit } from './geometry.js';
import { KNOCK } from './tuning.js';
import type { Flyer, Mover, Shot, Target, Walls } from './types.js';

/** A power of two, so that converting is exact. */
const UNITS_PER_METRE = 16;
const WALL_THICKNESS = 200;

// Collision categories, one bit each.
const WALL = 1;
const TARGET = 2;
const STRIKER = 4;

// These are global, so they must be what the other modes' physics sets.
Settings.velocityThreshold = 0;
Settings.aabbExtension = 1;

const metres = (x: number, y: number) => ({ x: x / UNITS_PER_METRE, y: y / UNITS_PER_METRE });

const isStriker = (mover?: Mover): mover is Shot | Flyer =>
  mover?.kind === 'projectile' || mover?.kind === 'knocked';

export interface Touch {
  striker: Shot | Flyer;
  /** Nothing for a wall. */
  target?: Target;
  /** Where the striker was, and its direction before the touch. */
  at: Point;
  heading: Point;
  /** From the striker's middle to the target's. */
  normal: Point;
  /** How far the striker had come in this tick. */
  travelled: number;
}

/**
 * A Planck world in a box of four walls. Knocked enemies are heavy bodies that rebound from the walls and plough
 * into the standing ones. Nothing rotates, because Planck's sines differ between browsers.
 */
export class Physics {
  readonly #world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false });
  readonly #bodies = new Map<Mover, Body>();
  #touches: Touch[] = [];

  constructor({ left, right }: Walls) {
    const box = this.#world.createBody();
    const addWall = (x1: number, y1: number, x2: number, y2: number, inward: Point) => {
      const outline = new PolygonShape([metres(x1, y1), metres(x2, y1), metres(x2, y2), metres(x1, y2)]);
      box.createFixture(outline, { friction: 0, restitution: 1, filterCategoryBits: WALL, userData: inward });
    };
    const bottom = GROUND_Y + WALL_THICKNESS;
    addWall(left - WALL_THICKNESS, -WALL_THICKNESS, left, bottom, { x: 1, y: 0 });
    addWall(right, -WALL_THICKNESS, right + WALL_THICKNESS, bottom, { x: -1, y: 0 });
    addWall(left, -WALL_THICKNESS, right, 0, { x: 0, y: 1 });
    addWall(left, GROUND_Y, right, bottom, { x: 0, y: -1 });
    this.#world.on('pre-solve', (contact) => this.#noteTouch(contact));
  }

  add(mover: Mover): void {
    const strikes = isStriker(mover);
    const body = this.#world.createBody({
      type: mover.kind === 'boss' ? 'kinematic' : 'dynamic',
      position: metres(mover.x, mover.y),
      fixedRotation: true,
      bullet: mover.kind === 'projectile',
      linearDamping: mover.kind === 'knocked' ? KNOCK.drag : 0,
      userData: mover,
    });
    body.createFixture(new CircleShape(mover.radius / UNITS_PER_METRE), {
      friction: 0,
      restitution: 0.5,
      filterCategoryBits: strikes ? STRIKER : TARGET,
      filterMaskBits: strikes ? TARGET | WALL : STRIKER,
    });
    if (mover.kind === 'knocked') body.setMassData({ mass: KNOCK.mass, center: { x: 0, y: 0 }, I: 0 });
    this.#bodies.set(mover, body);
  }

  has(mover: Mover): boolean {
    return this.#bodies.has(mover);
  }

  remove(mover: Mover): void {
    this.#world.destroyBody(this.#bodies.get(mover)!);
    this.#bodies.delete(mover);
  }

  /** Puts a body somewhere else, without its crossing what lies between. */
  move(mover: Mover, { x, y }: Point): void {
    this.remove(mover);
    Object.assign(mover, { x, y, lastX: x, lastY: y });
    this.add(mover);
  }

  /** Plays one tick. The touches come nearest first. */
  step(): Touch[] {
    this.#touches = [];
    for (const [mover, body] of this.#bodies) body.setLinearVelocity(metres(mover.vx, mover.vy));
    this.#world.step(1 / TICK_RATE);
    for (const [mover, body] of this.#bodies) {
      const position = body.getPosition();
      const velocity = body.getLinearVelocity();
      mover.lastX = mover.x;
      mover.lastY = mover.y;
      mover.x = position.x * UNITS_PER_METRE;
      mover.y = position.y * UNITS_PER_METRE;
      mover.vx = velocity.x * UNITS_PER_METRE;
      mover.vy = velocity.y * UNITS_PER_METRE;
    }
    return this.#touches.sort(
      (a, b) =>
        a.travelled - b.travelled || a.striker.id - b.striker.id || (a.target?.id ?? 0) - (b.target?.id ?? 0),
    );
  }

  #noteTouch(contact: Contact): void {
    const first = contact.getFixtureA().getBody();
    const second = contact.getFixtureB().getBody();
    const [body, other] = isStriker(first.getUserData() as Mover | undefined)
      ? [first, second]
      : [second, first];
    const striker = body.getUserData() as Shot | Flyer;
    const target = (other.getUserData() ?? undefined) as Target | undefined;
    const from = body.getPosition();
    const to = other.getPosition();
    if (target) {
      // A solid contact that is disabled here is swept, but pushes nothing.
      if (striker.kind === 'projectile' || target.kind !== 'enemy') contact.setEnabled(false);
    } else {
      // A body still touches a wall in the tick after its rebound.
      const inward = (body === first ? contact.getFixtureB() : contact.getFixtureA()).getUserData() as Point;
      const velocity = body.getLinearVelocity();
      if (inward.x * velocity.x + inward.y * velocity.y >= 0) return;
    }
    const at = { x: from.x * UNITS_PER_METRE, y: from.y * UNITS_PER_METRE };
    this.#touches.push({
      striker,
      target,
      at,
      heading: unit(striker.vx, striker.vy),
      normal: unit(to.x - from.x, to.y - from.y),
      travelled: distance(striker, at),
    });
  }
}
