import { TICK_RATE, type Referee, type Rules, type Simulation } from '../../../kit/rules.js';
import { settingRules, type JetpackSettings } from '../settings.js';
import { Cave, describeCave } from './cave.js';
import { createDirector } from './director.js';
import { actionsFor, movePlayer } from './player.js';
import type { JetpackAction, JetpackTypes } from './types.js';

/** Anything this far behind the view is gone for good. */
const LEFT_BEHIND = 260;

function readAction({ type, control, down }: Record<string, unknown>): JetpackAction {
  if (type === 'dive' || type === 'throw') return { type };
  if (type !== 'hold') throw new TypeError('The action\'s type must be "hold", "dive" or "throw".');
  if (control !== 'left' && control !== 'right' && control !== 'thrust') {
    throw new TypeError('The action\'s control must be "left", "right" or "thrust".');
  }
  if (typeof down !== 'boolean') throw new TypeError("The action's down must be true or false.");
  return { type, control, down };
}

function simulate(settings: JetpackSettings, referee: Referee<JetpackTypes>): Simulation<JetpackTypes> {
  const cave = new Cave(settings, referee);
  const direct = createDirector(cave);
  direct();
  return {
    state: cave,
    apply: actionsFor(cave),

    step() {
      movePlayer(cave);
      for (const thing of cave.things) {
        thing.age++;
        if (thing === cave.player) continue;
        thing.update?.();
        thing.x += thing.vx / TICK_RATE;
        thing.y += thing.vy / TICK_RATE;
        if (thing.x < cave.cameraX - LEFT_BEHIND) cave.things.delete(thing);
      }
      direct();
    },

    describe: () => describeCave(cave),

    stats: () => ({ distance: Math.floor(cave.distance), ...cave.tally }),
  };
}

export const jetpackRules: Rules<JetpackTypes> = {
  ...settingRules,
  version: 1,
  achievements: {},
  readAction,
  simulate,
};
