// The one list of the games. Whatever else needs them all finds them by their folders.
import type { Rules } from '../kit/rules.js';
import { dashRules } from './jetpack-run/dash/sim/rules.js';
import { jetpackRules } from './jetpack-run/sim/rules.js';
import type { JetpackTypes } from './jetpack-run/sim/types.js';
import { campaignRules } from './sky-bombardier/campaign/sim/rules.js';
import { bomberRules } from './sky-bombardier/sim/rules.js';
import type { BomberTypes } from './sky-bombardier/sim/types.js';
import { questRules } from './sling-shooter/quest/sim/rules.js';
import { slingRules } from './sling-shooter/sim/rules.js';
import type { SlingTypes } from './sling-shooter/sim/types.js';
import { rushRules } from './whack-a-mole/rush/sim/rules.js';
import { moleRules } from './whack-a-mole/sim/rules.js';
import type { MoleTypes } from './whack-a-mole/sim/types.js';

export interface Games {
  'sling-shooter': SlingTypes;
  'whack-a-mole': MoleTypes;
  'sky-bombardier': BomberTypes;
  'jetpack-run': JetpackTypes;
}

/** Every released version of each game's rules, oldest first, so that old replays still verify. */
export const GAMES: Record<keyof Games, Rules[]> = {
  'sling-shooter': [{ ...slingRules, modes: { quest: questRules } }],
  'whack-a-mole': [{ ...moleRules, modes: { rush: rushRules } }],
  'sky-bombardier': [{ ...bomberRules, modes: { campaign: campaignRules } }],
  'jetpack-run': [{ ...jetpackRules, modes: { dash: dashRules } }],
};
