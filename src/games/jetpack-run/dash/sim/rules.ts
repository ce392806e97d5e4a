import { TICK_RATE, type Referee, type Rules, type Simulation } from '../../../../kit/rules.js';
import { settingRules, type JetpackSettings } from '../../settings.js';
import { build } from './build.js';
import { planCourse, type Course } from './course.js';
import { Dash } from './dash.js';
import { coastFrom, createThrottle, fly, playEnding, ROOST } from './flight.js';
import { describeDash } from './scene.js';
import { BONUS, FEATS, FLOOR_Y, HORIZON, paceAt } from './tuning.js';
import type { DashAction, DashTypes } from './types.js';

const FEAT_LIST = Object.entries(FEATS);

function readAction({ type, control, down }: Record<string, unknown>): DashAction {
  if (type !== 'hold') throw new TypeError('In dash, the action\'s type must be "hold".');
  if (control !== 'thrust') throw new TypeError('In dash, the action\'s control must be "thrust".');
  if (typeof down !== 'boolean') throw new TypeError("The action's down must be true or false.");
  return { type, control, down };
}

/** Into the next land, or from the last one home. */
function crossBorder(dash: Dash): void {
  const { referee, tally, player } = dash;
  tally.lands++;
  if (dash.isMounted) dash.cue('dismounted', player, { points: dash.earn(BONUS.mount, 'mount') });
  dash.isMounted = false;
  if (tally.lands < dash.borders.length) {
    dash.land++;
    dash.cue('crossed', player, { points: dash.earn(BONUS.land, 'land') });
    return;
  }
  // By the share of hearts that is left, so that a host's hundred hearts are worth no more than three.
  const kept = dash.settings.health ? dash.health / dash.settings.health : 0;
  const points = BONUS.home + Math.round(BONUS.hearts * kept);
  referee.award(points, 'home');
  dash.ending = { type: 'home', since: dash.tick };
  dash.cue('home', player, { points });
}

export function simulate(
  settings: JetpackSettings,
  referee: Referee<DashTypes>,
  { legs, borders }: Course = planCourse(referee.random('course'), settings.difficulty),
): Simulation<DashTypes> {
  const dash = new Dash(settings, referee, borders);
  const { player, things } = dash;
  const throttle = createThrottle(dash);
  const waiting = [...legs];
  const finish = borders.at(-1)!;
  dash.add('nest', finish + coastFrom(paceAt(finish, settings.difficulty).speed) - ROOST.x, FLOOR_Y, {});

  function buildAhead(): void {
    while (waiting[0] && waiting[0].left < player.x + HORIZON.ahead) build(dash, waiting.shift()!);
  }

  const stats = () => ({
    distance: Math.floor(player.x),
    ...dash.tally,
    rideTime: Math.floor(dash.rideTicks / TICK_RATE),
  });

  buildAhead();
  return {
    state: dash,
    apply: ({ down }) => throttle.hold(down),

    step() {
      throttle.step();
      if (dash.ending) playEnding(dash, dash.ending);
      else fly(dash);
      if (dash.isMounted) dash.rideTicks++;
      buildAhead();
      for (const thing of things) {
        thing.update?.();
        if (thing.x < player.x - HORIZON.behind) things.delete(thing);
      }
      if (!dash.ending && player.x >= borders[dash.land]!) crossBorder(dash);
      const counts = stats();
      for (const [id, { stat, needed }] of FEAT_LIST) if (counts[stat] >= needed) referee.achieve(id);
    },

    describe: () => describeDash(dash),
    stats,
  };
}

export const dashRules: Rules<DashTypes> = {
  ...settingRules,
  version: 1,
  achievements: Object.fromEntries(FEAT_LIST.map(([id, { name }]) => [id, name])),
  readAction,
  simulate,
};
