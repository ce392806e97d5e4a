import type { Referee, Rules, Simulation } from '../../../../kit/rules.js';
import { settingRules, type BomberSettings } from '../../settings.js';
import { ACHIEVEMENTS } from './achievements.js';
import { drop } from './bombs.js';
import { Campaign } from './campaign.js';
import { describeCampaign } from './describe.js';
import { createStages } from './stages.js';
import type { CampaignTypes } from './types.js';

/** Every pass is lower, and a crash takes storeys too, so even a run that cannot be lost ends within this. */
const LONGEST_RUN = 1800;

function readAction({ type }: Record<string, unknown>): CampaignTypes['action'] {
  if (type === 'bomb') return { type };
  throw new TypeError('In the campaign, the action\'s type must be "bomb".');
}

function simulate(settings: BomberSettings, referee: Referee<CampaignTypes>): Simulation<CampaignTypes> {
  const campaign = new Campaign(settings, referee);
  const { tally } = campaign;
  const playTick = createStages(campaign);
  return {
    state: campaign,
    apply: () => drop(campaign),

    step() {
      playTick();
      for (const { id, stat, needed } of ACHIEVEMENTS) if (tally[stat] >= needed) referee.achieve(id);
    },

    describe: () => describeCampaign(campaign),
    stats: () => ({
      city: campaign.city,
      ...tally,
      accuracy: tally.bombs ? tally.directHits / tally.bombs : 0,
    }),
  };
}

export const campaignRules: Rules<CampaignTypes> = {
  ...settingRules,
  version: 1,
  achievements: Object.fromEntries(ACHIEVEMENTS.map(({ id, name }) => [id, name])),
  maxTime: () => LONGEST_RUN,
  readAction,
  simulate,
};
