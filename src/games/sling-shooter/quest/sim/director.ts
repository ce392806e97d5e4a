// Takes a run through its stages: waves, choices, journeys and an ending.
import { between, TICK_RATE } from '../../../../kit/rules.js';
import type { Arena } from './arena.js';
import { summonBoss } from './bosses.js';
import { addSquad, landEnemies, sinkingSpeed } from './enemies.js';
import { WAVES } from './lands.js';
import { ARRIVAL, CHOICE, PAUSES, POINTS, WAVES_IN_A_LAND } from './tuning.js';
import type { Stage } from './types.js';
import { offerUpgrades, steerOffers, takeOffer } from './upgrades.js';

/** With the sky empty, the next squad waits no longer than this many seconds. */
const LONGEST_LULL = 0.7;

/** Begins the arena's wave. Returns what plays a tick of it, and says whether it has any more to send. */
function beginWave(arena: Arena): () => boolean {
  const { squads, boss } = WAVES[arena.wave]!;
  const random = arena.referee.random(`wave ${arena.wave}`);
  arena.misses = 0;
  arena.enter('wave');
  if (boss) {
    const fly = summonBoss(arena, boss, random);
    return () => {
      if (arena.boss) fly();
      return arena.boss !== undefined;
    };
  }

  let sent = 0;
  let wait = 0;
  let side = random() < 0.5 ? -1 : 1;
  return () => {
    if (sent === squads.length) return false;
    wait -= arena.pace / TICK_RATE;
    if (!arena.enemies.size) wait = Math.min(wait, LONGEST_LULL);
    if (wait > 0) return true;
    side = -side;
    // The very first squad hangs straight overhead, so that the first shot makes a chain.
    const isOpening = arena.wave === 0 && sent === 0;
    const height = addSquad(arena, squads[sent++]!, random, {
      side: isOpening ? 0 : side * between(random, 0.2, 0.9),
    });
    // The next comes once this one has sunk out of its way.
    wait = height / sinkingSpeed(arena);
    return true;
  };
}

/** Returns what is called last in each tick. */
export function createDirector(arena: Arena): () => void {
  const { referee, tally } = arena;
  let playWave = beginWave(arena);
  /** The tally as this wave began. */
  let before = { ...tally };

  function nextWave(): void {
    arena.wave++;
    before = { ...tally };
    playWave = beginWave(arena);
  }

  function clearWave(): void {
    arena.enter('cleared');
    if (tally.landed > before.landed) return;
    const isPerfect = tally.shots - before.shots === tally.hits - before.hits;
    arena.record('safeWaves', tally.safeWaves + 1);
    if (isPerfect) arena.record('perfectWaves', tally.perfectWaves + 1);
    const cause = isPerfect ? 'perfect' : 'wave';
    referee.cue({ type: 'bonus', cause, points: arena.award(POINTS[cause], 'wave') });
  }

  function finish(): void {
    if (tally.bosses === before.bosses) return referee.end('escaped');
    arena.enter('won');
    // Only the usual three lives pay, so that a host who gives more does not give points with them.
    const points = POINTS.life * Math.min(3, arena.health);
    if (!points) return;
    referee.award(points, 'victory');
    referee.cue({ type: 'bonus', cause: 'victory', points });
  }

  const isBossWave = () => (arena.wave + 1) % WAVES_IN_A_LAND === 0;

  const stages: Record<Stage, () => void> = {
    wave() {
      const hasMore = playWave();
      landEnemies(arena);
      if (arena.stage === 'wave' && !hasMore && !arena.enemies.size && !arena.flyers.size) clearWave();
    },
    cleared() {
      if (!arena.hasLasted(isBossWave() ? PAUSES.bossCleared : PAUSES.cleared)) return;
      if (arena.wave === WAVES.length - 1) return finish();
      offerUpgrades(arena);
      arena.enter('choice');
    },
    choice() {
      steerOffers(arena);
      if (arena.hasLasted(CHOICE.patience)) takeOffer(arena, [...arena.offers][1]!);
    },
    chosen() {
      if (!arena.hasLasted(PAUSES.chosen)) return;
      if (isBossWave()) arena.enter('journey');
      else nextWave();
    },
    journey() {
      if (arena.hasLasted(ARRIVAL)) {
        arena.land = (arena.wave + 1) / WAVES_IN_A_LAND;
        arena.shields = arena.levels.shield;
      }
      if (arena.hasLasted(PAUSES.journey)) nextWave();
    },
    won() {
      if (arena.hasLasted(PAUSES.won)) referee.end('victory');
    },
    lost() {
      if (arena.hasLasted(PAUSES.lost)) referee.end('health');
    },
  };
  return () => stages[arena.stage]();
}
