// What a refused player is told.
import type { PlayerReason } from './refusal.js';

export type Messages = Record<PlayerReason, string>;

const en: Messages = {
  invalid: 'The request was not understood.',
  unauthorized: 'Please sign in again.',
  banned: 'You cannot take part in this contest.',
  'not-open': 'The contest has not opened yet.',
  closed: 'The contest has closed.',
  'no-tries': 'You have no tries left today.',
  withheld: 'This run can be watched once its day is over.',
  'not-found': 'That could not be found.',
  used: 'Another run has already been sent for this try.',
  expired: 'This run arrived too late to count.',
  name: 'Please choose another name, of up to 24 characters.',
  field: 'Please check “{label}”.',
  'too-soon': 'This run arrived sooner than it could have been played.',
  'rate-limit': 'Too many requests. Please wait a moment.',
  'server-error': 'Something went wrong. Please try again.',
  busy: 'The server is busy. Please try again shortly.',
  malformed: 'This run could not be read.',
  'too-large': 'That is too large to accept.',
  unsupported: 'This run needs a newer version of the contest server.',
  settings: 'This run was not played by the rules of the contest.',
  unfinished: 'This run was not played to its end.',
  score: 'The score does not match the run.',
};

export const MESSAGES: Record<string, Messages> = { en };
