/** The jetpack game's texts that are needed only once a run has begun. */
export const MESSAGES = {
  instructions:
    'A and D move, W is the jetpack, S dives, and so do the arrows. Space throws water, Escape pauses.',
  'instructions.mapped':
    '{left} and {right} move, {thrust} is the jetpack, {dive} dives, {throw} throws water, Escape pauses.',
  'instructions.gamepad':
    'The stick moves, {thrust} is the jetpack, {dive} dives, {throw} throws water, Start pauses.',
  'instructions.pointer': 'Press and hold the cave to fly forward.',
  hint: 'Hold the cave to fly to the coins',
  'hint.keys': 'or use W A S D or the arrows',
  'hint.keys.mapped': 'or move with {left} and {right}, and fly with {thrust}',
  'hint.gamepad': 'Move with the stick, fly with {thrust}',
  'hint.water': 'Throw water to put out fire',
  'hint.water.keys': 'with Space, or the button',
  'hint.water.keys.mapped': 'with {throw}, or the button',
  'hint.water.gamepad': 'Press {throw} to throw water at fire',
  'hint.water.no-pad': 'Press Space to throw water',
  'hint.water.no-pad.mapped': 'Press {throw} to throw water',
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
  'setting.run-speed': 'Running speed',
  'setting.coin-rate': 'Coins',
  'setting.hazard-rate': 'Hazards',
  'setting.power-up-rate': 'Power-ups',
} as const;
