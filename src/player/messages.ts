/** The texts that every game needs before it has loaded. The rest are in `play/messages.ts`. */
export const TITLE_MESSAGES = {
  play: 'Play',
  loading: 'Loading…',
  'load-failed': 'The game could not be loaded.',
  retry: 'Retry',
  mute: 'Mute',

  best: 'Best',

  'setting.difficulty': 'Difficulty',
  'difficulty.easy': 'Easy',
  'difficulty.medium': 'Medium',
  'difficulty.hard': 'Hard',
};
