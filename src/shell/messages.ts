/** The texts that every game needs before it has loaded. The rest are in `play/messages.ts`. */
export const TITLE_MESSAGES = {
  play: 'Play',
  loading: 'Loading…',
  'load-failed': 'The game could not be loaded.',
  retry: 'Retry',
  mute: 'Mute',
  score: 'Score',
  best: 'Best',
  health: 'Health',
  time: 'Time',
  'setting.difficulty': 'Difficulty',
  'difficulty.easy': 'Easy',
  'difficulty.medium': 'Medium',
  'difficulty.hard': 'Hard',
};
