import { textSprite, type Frame, type RunContext, type View } from '../../../kit/index.js';
import type { SlingControls } from '../controls.js';
import type { SlingTypes } from '../sim/types.js';
import { comboPlace, drawMagnets, drawPowers } from './arcade-view.js';
import { drawProjectile, drawTarget } from './movers.js';
import { react } from './reactions.js';
import { SlingView } from './sling-view.js';
import { spritesOf } from './sprites.js';

export function createView(run: RunContext<SlingTypes>, controls: SlingControls): View<SlingTypes> {
  const { state, translator } = run;
  const sling = new SlingView(state);
  let combo = { multiplier: 1, text: '', since: 0 };

  function drawCombo(frame: Frame, multiplier = 1): void {
    if (multiplier !== combo.multiplier)
      combo = { multiplier, text: `×${translator.number(multiplier)}`, since: frame.time };
    if (multiplier === 1) return;
    const swell = frame.reducedMotion ? 0 : Math.max(0, 0.5 - (frame.time - combo.since) * 2.5);
    const { x, y } = comboPlace(state);
    const sprite = textSprite(frame, combo.text, 24 + multiplier / 2, 'accent');
    if (swell) frame.sprites.pose(sprite, x, y, -0.1, 1 + swell);
    else frame.sprites.stamp(sprite, x, y, -0.1);
  }

  return {
    show(cue) {
      if (cue.type === 'shot') sling.release({ x: cue.pullX, y: cue.pullY });
      react(cue, run);
    },
    draw(frame) {
      const sprites = spritesOf(frame);
      drawMagnets(frame, sprites, state);
      drawPowers(frame, sprites, state);
      drawCombo(frame, state.status?.multiplier);
      for (const target of state.targets) drawTarget(frame, sprites, target, sling.guide.points);
      sling.draw(frame, sprites, controls.pull);
      for (const projectile of state.projectiles) drawProjectile(frame, sprites, projectile);
    },
  };
}
