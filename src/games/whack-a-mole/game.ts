import { boolean } from '../../core/setting-kinds.js';
import { switchButton } from '../../player/buttons.js';
import { commonAttributes, skinAttributes } from '../../player/common-attributes.js';
import type { GameDefinition } from '../../player/game.js';
import { GOAL_MESSAGES, renderGoals } from './goals.js';
import styles from './layout.css?inline';
import { settingRules } from './settings.js';
import { emptyScene } from './sim/layout.js';
import type { MoleTypes } from './sim/types.js';
import { paintBackdrop } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const moleAttributes = {
  ...commonAttributes,
  ...skinAttributes,
  /** Announces each mole's hole by sound, for play without sight. It follows the player's own button. */
  soundCues: boolean(),
};

export const moleGame: GameDefinition<MoleTypes> = {
  rules: settingRules,
  attributes: moleAttributes,
  picks: ['difficulty'],
  switches: ['muted', 'soundCues'],
  readouts: [],
  naturalSize: { width: 760, height: 560 },
  styles,
  colors: {
    background: '#58b7f2',
    accent: '#ffc933',
    grass: '#7fd06e',
    standard: '#b07d5b',
    fire: '#f5573f',
    zombie: '#8fbfa8',
  },
  skinImages: ['standard_mole', 'fire_mole', 'zombie_mole'],
  messages: { title: 'Whack-a-Mole', 'setting.sound-cues': 'Sound cues', ...GOAL_MESSAGES },
  emptyScene,
  paintBackdrop,
  paintPoster,
  renderAside: renderGoals,
  renderButtons: (shell, from) => switchButton(shell, from, 'sound-cues'),
  load: () => import('./engine.js'),
};
