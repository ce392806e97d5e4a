import type { Frame, Point, ReadonlyState } from '../../../kit/index.js';
import { Physics } from '../sim/physics.js';
import { aimOf, spreadOf, traceShot } from '../sim/shots.js';
import type { ArenaState } from '../sim/types.js';
import type { Pose } from './pouch.js';
import { SPRITES } from './sprites.js';

/** For the side paths of a triple shot, and for any path while the sling reloads. */
const FAINT = 0.45;

/** The dotted path of each projectile that a pull would send. */
export class Guide {
  /** All of them, in the last frame. Enemies that they cross take fright. */
  points: Point[] = [];
  readonly #arena: ReadonlyState<ArenaState>;
  readonly #physics: Physics;
  #paths: Point[][] = [];
  /** All that the paths depend on, so that a steady aim is traced only once. */
  #tracedFor: unknown[] = [];

  constructor(arena: ReadonlyState<ArenaState>) {
    this.#arena = arena;
    this.#physics = new Physics(arena.layout.field.width);
  }

  draw({ sprites }: Frame, { held: pull, hand }: Pose): void {
    // The player's own aim is shown exactly. For the hint's, whole pixels will do, and cost far less.
    const copy = hand ? 'blit' : 'draw';
    this.#trace(pull);
    for (const path of this.#paths) {
      const last = path.length - 1;
      const opacity = this.#arena.loaded && path === this.#paths[0] ? 1 : FAINT;
      path.forEach(({ x, y }, index) => {
        if (index === last) sprites[copy](SPRITES.reticle, { x, y, opacity });
        else sprites[copy](SPRITES.dot, { x, y, scale: 1 - (0.3 * index) / last, opacity });
      });
    }
  }

  #trace(pull: Point | undefined): void {
    const arena = this.#arena;
    const inputs = [pull?.x, pull?.y, arena.magnets, Boolean(arena.status?.tripleShot)];
    if (inputs.every((input, index) => input === this.#tracedFor[index])) return;
    this.#tracedFor = inputs;
    const aim = pull && aimOf(pull.x, pull.y);
    this.#paths = aim ? spreadOf(arena, aim).map((each) => traceShot(arena, each, this.#physics)) : [];
    this.points = this.#paths.flat();
  }
}
