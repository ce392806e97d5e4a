/** The mole game's texts that are needed only once a round has begun. */
export const MESSAGES = {
  instructions:
    'Whack with the number pad, or Q W E, A S D and Z X C. With sound cues, a higher row is a higher octave, notes rise from left to right, and each beep is one hit.',
  hint: 'Whack the moles!',
  'hint.keys': 'or use the keys shown, or the number pad',
  keys: 'QWEASDZXC',

  'stat.kills': 'Moles',
  'stat.zombie': 'Zombies',
  'stat.misses': 'Got away',
  'setting.spawn-interval': 'Time between moles',
  'setting.show-time-scale': 'Showing time',
  'setting.standard-chance': 'Standard moles',
  'setting.fire-chance': 'Fire moles',
  'setting.zombie-chance': 'Zombies',
} as const;
