/** The jetpack game's texts that are needed only once a run has begun. */
export const MESSAGES = {
  instructions:
    'A and D move, W is the jetpack, S dives, and so do the arrows. Space throws water, Escape pauses.',
  hint: 'Hold the cave to fly to the coins',
  'hint.keys': 'or use W A S D or the arrows',
  'hint.water': 'Throw water to put out fire',
  'hint.water.keys': 'with Space, or the button',
  'hint.water.no-pad': 'Press Space to throw water',
  'hint.water.no-pad.keys': 'It puts out fire',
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
  'setting.field-width': 'Field width',
  'setting.run-speed': 'Running speed',
  'setting.coin-rate': 'Coins',
  'setting.hazard-rate': 'Hazards',
  'setting.power-up-rate': 'Power-ups',
} as const;
