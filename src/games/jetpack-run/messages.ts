/** The jetpack game's texts that are needed only once a run has begun. */
export const MESSAGES = {
  instructions:
    'A and D move, W is the jetpack, S dives, and so do the arrows. Space throws water, Escape pauses.',
  hint: 'Run right, and hold up to fly',
  'hint.keys': 'W A S D or arrows; Space throws water at fire',
  distance: 'Distance',
  'pad.left': 'Left',
  'pad.right': 'Right',
  'pad.thrust': 'Jetpack',
  'pad.dive': 'Dive',
  'pad.throw': 'Throw water',
  caught: 'Dive again and again to get free!',
  'power-up.health': 'Full health',
  'power-up.shield': 'Shield',
  'stat.distance': 'Distance',
  'stat.coins': 'Coins',

  'setting.health': 'Health',
  'setting.run-speed': 'Running speed',
  'setting.coin-rate': 'Coins',
  'setting.hazard-rate': 'Hazards',
  'setting.power-up-rate': 'Power-ups',
};
