import {
  tickAt,
  type ReadonlyState,
  type Referee,
  type Rules,
  type Simulation,
} from '../../../../kit/rules.js';
import { settingRules, type SlingSettings } from '../../settings.js';
import { slingRules } from '../../sim/rules.js';
import { aimOf } from '../../sim/shots.js';
import { Arena } from './arena.js';
import { ageFlyers, flyerTouches } from './chains.js';
import { describeArena } from './describe.js';
import { createDirector } from './director.js';
import { steerEnemies } from './enemies.js';
import { shoot, shotTouches, steerShots } from './shots.js';
import { ACHIEVEMENTS, CHOICE } from './tuning.js';
import type { Chain, QuestState, QuestTypes } from './types.js';

/** Upgrades cannot be shot until they have come down, so that nobody chooses one unseen. */
export const canShoot = ({ loaded, stage, stageAge }: ReadonlyState<QuestState>): boolean =>
  loaded && stage !== 'lost' && (stage !== 'choice' || stageAge >= tickAt(CHOICE.arrival));

function simulate(settings: SlingSettings, referee: Referee<QuestTypes>): Simulation<QuestTypes> {
  const arena = new Arena(settings, referee);
  const { physics } = arena;
  const direct = createDirector(arena);
  const chains = new Set<Chain>();

  function moveAndHit(): void {
    for (const touch of physics.step()) {
      const { striker, target } = touch;
      if (!physics.has(striker) || (target && (!physics.has(target) || arena.stage === 'lost'))) continue;
      if (striker.kind === 'projectile') shotTouches(arena, striker, touch);
      else flyerTouches(arena, striker, touch);
    }
  }

  function endChains(): void {
    for (const chain of chains) {
      if ([...arena.shots, ...arena.flyers].some((mover) => mover.chain === chain)) continue;
      chains.delete(chain);
      referee.cue({ type: 'chain-ended', chain });
    }
  }

  return {
    state: arena,

    apply({ pullX, pullY }) {
      const aim = aimOf(pullX, pullY);
      if (!aim || !canShoot(arena)) return false;
      chains.add(shoot(arena, { x: aim.x, y: aim.y }));
      return true;
    },

    step() {
      moveAndHit();
      ageFlyers(arena);
      steerShots(arena);
      endChains();
      direct();
      steerEnemies(arena);
    },

    describe: () => describeArena(arena),

    stats() {
      const { shots, hits } = arena.tally;
      return { ...arena.tally, accuracy: shots ? hits / shots : 0, wave: arena.wave + 1 };
    },
  };
}

export const questRules: Rules<QuestTypes> = {
  ...settingRules,
  version: 1,
  achievements: ACHIEVEMENTS,
  // On easy, with every choice and every boss waited out and frost on each hit, a run nears a quarter of an hour.
  maxTime: () => 1200,
  readAction: slingRules.readAction,
  simulate,
};
