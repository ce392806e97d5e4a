import { Effects } from '../../../shell/play/effects.js';
import type { Frame, PlayContext } from '../../../shell/play/engine.js';
import type { Look } from '../../../shell/game.js';
import type { Controls } from '../controls.js';
import type { SlingCue, SlingTypes } from '../sim/types.js';
import { comboPlace, drawMagnets, drawPowers } from './arcade-view.js';
import { drawTarget, drawProjectile } from './movers.js';
import { react } from './reactions.js';
import { SlingView } from './sling-view.js';
import { spritesFor, type Sprites } from './sprites.js';

/** Draws the arena and answers its cues. It never changes it. */
export class View {
  readonly #context: PlayContext<SlingTypes>;
  readonly #controls: Controls;
  readonly #sling: SlingView;
  readonly #effects = new Effects<Sprites>();
  #sprites?: [Look, Sprites];

  constructor(context: PlayContext<SlingTypes>, controls: Controls) {
    this.#context = context;
    this.#controls = controls;
    this.#sling = new SlingView(context.state);
  }

  show(cue: SlingCue): void {
    if (cue.type === 'shot') this.#sling.release({ x: cue.pullX, y: cue.pullY });
    react(cue, this.#effects, this.#context);
  }

  draw(frame: Frame): void {
    if (this.#sprites?.[0] !== frame.look) this.#sprites = [frame.look, spritesFor(frame.look)];
    const [, sprites] = this.#sprites;
    const { state, words } = this.#context;
    const { targets, projectiles } = state;
    drawMagnets(frame, sprites, state);
    drawPowers(frame, sprites, state);
    for (const target of targets) drawTarget(frame, sprites, target, this.#sling.guide.points);
    this.#sling.draw(frame, sprites, this.#controls.pull);
    for (const projectile of projectiles) drawProjectile(frame, sprites, projectile);
    if (state.status && state.status.multiplier > 1) {
      const { multiplier } = state.status;
      this.#effects.badge(
        frame,
        `×${words.number(multiplier)}`,
        comboPlace(state),
        24 + multiplier / 2,
        'accent',
      );
    }
    this.#effects.draw(frame, sprites);
  }
}
