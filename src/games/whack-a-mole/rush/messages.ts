export const MESSAGES = {
  'rush.instructions':
    'Whack with the number pad, or Q W E, A S D and Z X C. With sound cues, a higher row is a higher octave, notes rise from left to right, and each beep is one hit. A golden mole chimes, and adds time. A bomb buzzes: leave it alone.',
  'rush.instructions.mapped':
    'The holes’ keys, row by row, are {keys}. With sound cues, a higher row is a higher octave, notes rise from left to right, and each beep is one hit. A golden mole chimes, and adds time. A bomb buzzes: leave it alone.',
  'rush.instructions.gamepad':
    'Hold the stick towards a hole, or let go for the middle one, and whack with {whack}. With sound cues, a higher row is a higher octave, notes rise from left to right, and each beep is one hit. A golden mole chimes, and adds time. A bomb buzzes: leave it alone.',
  'rush.hint': 'Whack the moles!',
  'rush.hint.keys': 'or use the keys shown, or the number pad',
  'rush.hint.keys.mapped': 'or use the keys shown',
  'rush.hint.gamepad': 'Point with the stick, whack with {whack}',

  'rush.golden': 'Gold adds time!',
  'rush.decoy': 'Don’t hit the bombs!',
  'rush.fire': 'Fire moles take 2 hits',
  'rush.zombie': 'Zombies take 3 hits',
  'rush.snake': 'Follow the snake!',
  'rush.minefield': 'Minefield!',
  'rush.ring': 'Round the ring!',
  'rush.swarm': 'Full house!',
  'rush.horde': 'Zombie horde!',
  'rush.inferno': 'Inferno!',
  'rush.frenzy': 'Frenzy! Double points',
  'rush.meter': 'FRENZY',
  'rush.sweep': 'Sweep! +{points}',
  'rush.multiplier': '×{multiplier}',
  'rush.gift': '+{seconds} s',
  'rush.cost': '−{seconds} s',
  'rush.rang': 'Time!',

  'stat.streak': 'Streak',
  'stat.frenzies': 'Frenzies',
  'goal.on-a-roll': '{count}/{needed} in a streak',
  'goal.gold-rush': '{count}/{needed} golden moles',
  'goal.clean-sweep': '{count}/{needed} patterns swept',
  'goal.party-animal': '{count}/{needed} frenzies',
  'goal.overtime': '{count}/{needed} seconds',
  'goal.unstoppable': '{count}/{needed} in a streak',
} as const;
