/** The mole game's texts that are needed only once a round has begun. */
export const MESSAGES = {
  instructions:
    'Whack with the number pad, or Q W E, A S D and Z X C. With sound cues, a higher row is a higher octave, notes rise from left to right, and each beep is one hit.',
  'instructions.mapped':
    'The holes’ keys, row by row, are {keys}. With sound cues, a higher row is a higher octave, notes rise from left to right, and each beep is one hit.',
  'instructions.gamepad':
    'Hold the stick towards a hole, or let go for the middle one, and whack with {whack}. With sound cues, a higher row is a higher octave, notes rise from left to right, and each beep is one hit.',
  'instructions.pointer': 'Tap or click a mole to whack it.',
  'instructions.stick': 'Hold a stick or the direction pad towards a hole. Let go for the middle one.',
  hint: 'Whack the moles!',
  'hint.keys': 'or use the keys shown, or the number pad',
  'hint.keys.mapped': 'or use the keys shown',
  'hint.gamepad': 'Point with the stick, whack with {whack}',
  keys: 'QWEASDZXC',
  'input.top-left': 'Top left',
  'input.top': 'Top',
  'input.top-right': 'Top right',
  'input.left': 'Left',
  'input.middle': 'Middle',
  'input.right': 'Right',
  'input.bottom-left': 'Bottom left',
  'input.bottom': 'Bottom',
  'input.bottom-right': 'Bottom right',
  'input.whack': 'Whack',

  'stat.kills': 'Moles',
  'stat.zombie': 'Zombies',
  'stat.misses': 'Got away',
  'setting.spawn-interval': 'Time between moles',
  'setting.show-time-scale': 'Showing time',
  'setting.standard-chance': 'Standard moles',
  'setting.fire-chance': 'Fire moles',
  'setting.zombie-chance': 'Zombies',
} as const;
