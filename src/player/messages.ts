import type { Messages } from '../text/translator.js';
import { CONTROLS_MESSAGES } from './controls/messages.js';
import type { Gameplay } from './definition.js';

/** The English texts of every game's run. The title screen has its own. */
export const RUN_MESSAGES = {
  score: 'Score',
  health: 'Health',
  time: 'Time',
  pause: 'Pause',
  paused: 'Paused',
  refocus: 'Click the game to use the keys',
  resume: 'Resume',
  restart: 'Restart',
  menu: 'Menu',
  'next-run': 'Rule changes apply from the next run.',
  'over.health': 'Game over',
  'over.time': 'Time’s up!',
  'over.host': 'Game over',
  'new-best': 'New best!',
  'next-goal': 'Next: {name}',
  'play-again': 'Play again',
  share: 'Share',
  'share.copied': 'Copied',

  'stat.time': 'Time',
  'stat.accuracy': 'Accuracy',
  earned: 'Achievement: {name}',
  'announce.start': 'Game started.',
  'announce.score': 'Score {score}.',
  'announce.damage': 'Health {health}.',
  'announce.over': '{heading}. Score {score}. Best {best}.',
  'unit.seconds': 's',
  'unit.pixels': 'px',
  'setting.time-limit': 'Time limit',
  'setting.width': 'Width',
  'setting.height': 'Height',
  'setting.field-width': 'Field width',
  'setting.seed': 'Seed',
  'setting.muted': 'Muted',
  'setting.volume': 'Volume',
  'setting.pad': 'Touch buttons',
  'pad.auto': 'Automatic',
  'pad.on': 'On',
  'pad.off': 'Off',
} as const;

/** All the texts that arrive with a game's gameplay. */
export function messagesOf({ rules, messages }: Gameplay): Messages {
  const achievements = Object.entries(rules.achievements).map(([id, name]) => [`achievement.${id}`, name]);
  return { ...RUN_MESSAGES, ...CONTROLS_MESSAGES, ...Object.fromEntries(achievements), ...messages };
}
