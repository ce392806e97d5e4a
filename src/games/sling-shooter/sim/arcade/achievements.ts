export const ACHIEVEMENTS = {
  'hot-streak': 'Ten in a row',
  unstoppable: 'Thirty in a row',
  'off-the-wall': 'Off the wall',
  curveball: 'Curveball',
  'can-opener': 'Can opener',
  'close-call': 'Close call',
  'full-set': 'Full set',
  'boss-beaten': 'Boss beaten',
  untouched: 'Untouched',
  veteran: 'Veteran',
};

/** What it takes to earn them. */
export const THRESHOLDS = {
  hotStreak: 10,
  unstoppable: 30,
  /** The change of velocity, in units per second, that makes a shot a curveball. */
  curveball: 500,
  canOpener: 10,
  /** Field units between an enemy and the ground. */
  closeCall: 40,
  /** Waves in a row in which nothing lands. */
  untouched: 5,
  /** The wave to reach. */
  veteran: 8,
};
