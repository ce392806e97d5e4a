import { TICK_RATE, useFieldUnits, type Frame, type Point, type ReadonlyState } from '../../../kit/index.js';
import { RELOAD_TICKS } from '../sim/shots.js';
import type { ArenaState } from '../sim/types.js';
import { paintBands } from './art.js';
import { Guide } from './guide.js';
import { Pouch, smoothstep, type Pose } from './pouch.js';
import { SPRITES } from './sprites.js';

const HINT_PULL = { x: -0.32, y: 0.62 };

/** Draws the bands, the pouch with its projectile, the guide and the first-run hand. */
export class SlingView {
  readonly guide: Guide;
  readonly #arena: ReadonlyState<ArenaState>;
  readonly #pouch: Pouch;

  constructor(arena: ReadonlyState<ArenaState>) {
    this.#arena = arena;
    this.guide = new Guide(arena);
    this.#pouch = new Pouch(arena.layout.sling, HINT_PULL);
  }

  draw(frame: Frame, pull: Point | undefined): void {
    const pose = this.#pouch.poseIn(frame, pull);
    this.guide.draw(frame, pose);
    this.#drawSling(frame, pose);
    if (pose.hand) frame.sprites.blit(SPRITES.hand, pose.hand);
  }

  release(pull: Point): void {
    this.#pouch.release(pull, this.#arena.tick / TICK_RATE);
  }

  #drawSling({ context, viewport, theme, sprites, time }: Frame, { pouch, angle, isAtRest }: Pose): void {
    const { layout, loadedAt } = this.#arena;
    const { x, y } = layout.sling;
    // The next projectile grows in over the second half of the reload.
    const reloaded = smoothstep(1 - (2 * (loadedAt - time * TICK_RATE)) / RELOAD_TICKS);
    if (isAtRest && reloaded === 1) {
      sprites.blit(SPRITES.loadedSling, { x, y });
      return;
    }
    useFieldUnits(context, viewport);
    context.translate(x, y);
    paintBands(context, theme, pouch, angle);
    context.resetTransform();
    if (reloaded > 0) {
      sprites.draw(SPRITES.projectile, { x: x + pouch.x, y: y + pouch.y, angle, scale: reloaded });
    }
  }
}
