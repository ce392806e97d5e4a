import { clamp, type Frame, type ReadonlyState, type RunContext, type View } from '../../../../kit/index.js';
import { stretchOf } from '../sim/survey.js';
import type { CampaignTypes, Monster } from '../sim/types.js';
import { drawCity } from './city.js';
import { drawCloud, drawName } from './crossing.js';
import { drawHelicopter, drawSight } from './helicopter.js';
import { lookOf, LOOKS } from './looks.js';
import { drawMeters } from './meters.js';
import { beatOf, placeOf, since, sway, type State } from './placing.js';
import { createReactions } from './reactions.js';
import { backdropOf } from './scenery.js';
import { SPRITES } from './sprites.js';

const BACKDROPS = new Map(LOOKS.map((look) => [look, backdropOf(look)]));

/** How many times a second each monster's picture changes. */
const WING_BEATS = { bat: 6, ghost: 3, wasp: 16 };
const MONSTER_SCALE = 1.125;
/** A monster trembles for this many seconds before it dives. */
const WIND_UP = 0.45;

function drawMonster(frame: Frame, state: State, monster: ReadonlyState<Monster>): void {
  const { id, variant, bornAt, divesAt, struckAt } = monster;
  const { x, y } = placeOf(frame, state, monster);
  const pose = SPRITES.monsters[variant][beatOf(frame, WING_BEATS[variant])]!;
  const isFlinching = since(frame, struckAt) < 0.12;
  frame.sprites.blit(pose[monster.x < state.helicopter.x ? 1 : 0], {
    x: x + (since(frame, divesAt) > -WIND_UP ? sway(frame, 70) * 2.5 : 0),
    y: y + sway(frame, 4, id) * 5,
    scale: isFlinching ? 0.875 : MONSTER_SCALE,
    opacity: clamp(since(frame, bornAt) * 5, 0, 1),
  });
}

function drawShots(frame: Frame, state: State): void {
  const { sprites } = frame;
  for (const bomb of state.bombs) {
    sprites.blit(SPRITES.bomb, { ...placeOf(frame, state, bomb), scale: 1.625 });
  }
  for (const shot of state.shots) {
    const angle = Math.atan2(shot.vy, shot.vx * stretchOf(state));
    sprites.draw(SPRITES.shot, { ...placeOf(frame, state, shot), angle, scale: 0.8 });
  }
}

export function createView(run: RunContext<CampaignTypes>): View<CampaignTypes> {
  const { state, translator } = run;

  function nameOf(city: number): string {
    const names = translator.text('campaign.names').split(',');
    return names[(city - 1) % names.length]!.trim();
  }

  return {
    ...createReactions(run),

    get backdrop() {
      return BACKDROPS.get(lookOf(state.city));
    },

    draw(frame) {
      drawCity(frame, state);
      drawCloud(frame, state);
      drawName(frame, state, nameOf(state.city));
      drawSight(frame, state);
      drawShots(frame, state);
      drawHelicopter(frame, state);
      for (const monster of state.monsters) drawMonster(frame, state, monster);
      drawMeters(frame, state, `×${translator.number(state.multiplier)}`);
    },
  };
}
