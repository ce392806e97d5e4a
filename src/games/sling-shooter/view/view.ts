import type { RunContext, View } from '../../../kit/index.js';
import type { SlingControls } from '../controls.js';
import type { SlingTypes } from '../sim/types.js';
import { createComboView, drawMagnets, drawPowers } from './arcade-view.js';
import { drawProjectile, drawTarget } from './movers.js';
import { react } from './reactions.js';
import { SlingView } from './sling-view.js';

export function createView(run: RunContext<SlingTypes>, controls: SlingControls): View<SlingTypes> {
  const { state } = run;
  const sling = new SlingView(state);
  const drawCombo = createComboView(run);
  return {
    show(cue) {
      if (cue.type === 'shot') sling.release({ x: cue.pullX, y: cue.pullY });
      react(cue, run);
    },

    draw(frame) {
      drawMagnets(frame, state);
      drawPowers(frame, state);
      drawCombo(frame);
      for (const target of state.targets) drawTarget(frame, target, sling.guide.points);
      sling.draw(frame, controls.pull);
      for (const projectile of state.projectiles) drawProjectile(frame, projectile);
    },
  };
}
