/** Every key of the lobby's has a prefix that no game uses, so one table can serve it and its games. */
export const OPENING_MESSAGES = {
  'lobby.logo': 'Arcade',
  'lobby.enter': 'Load Second Scene',
  'lobby.loading': 'Loading…',
  'lobby.load-failed': 'The arcade could not be loaded.',
  'lobby.retry': 'Retry',
};
