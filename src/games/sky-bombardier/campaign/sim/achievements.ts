import type { Campaign } from './campaign.js';
import { LAST_CITY } from './cities.js';

interface Achievement {
  id: string;
  name: string;
  /** It is earned when this statistic reaches `needed`. */
  stat: keyof Campaign['tally'];
  needed: number;
}

export const ACHIEVEMENTS = [
  { id: 'on-tour', name: 'On tour', stat: 'cities', needed: 6 },
  { id: 'dead-eye', name: 'Dead eye', stat: 'streak', needed: 14 },
  { id: 'dominoes', name: 'Dominoes', stat: 'chain', needed: 3 },
  { id: 'lifeline', name: 'Lifeline', stat: 'rescued', needed: 12 },
  { id: 'daredevil', name: 'Daredevil', stat: 'closeCalls', needed: 10 },
  { id: 'liberator', name: 'Liberator', stat: 'cities', needed: LAST_CITY },
] as const satisfies Achievement[];
