import { clamp } from '../../core/maths.js';
import { commonAttributes, skinAttributes } from '../../player/common-attributes.js';
import type { GameDefinition } from '../../player/game.js';
import styles from './layout.css?inline';
import { settingRules, slingSettings } from './settings.js';
import { emptyScene, FIELD_HEIGHT } from './sim/layout.js';
import type { SlingTypes } from './sim/types.js';
import { paintBackdrop } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const slingAttributes = { ...commonAttributes, ...skinAttributes };

export const slingGame: GameDefinition<SlingTypes> = {
  rules: settingRules,
  attributes: slingAttributes,
  picks: ['mode', 'difficulty'],
  switches: ['muted'],
  readouts: ['wave', 'combo'],
  naturalSize: { width: 360, height: FIELD_HEIGHT },
  styles,
  colors: { background: '#58b7f2', accent: '#ffc933', green: '#5fd35b', orange: '#ffa02e', red: '#f5455c' },
  skinImages: ['pieces', 'projectile', 'sling', 'bottom'],
  messages: {
    title: 'Sling Shooter',
    'setting.mode': 'Mode',
    'mode.classic': 'Classic',
    'mode.arcade': 'Arcade',
    'mode.daily': 'Daily',
  },
  fit({ width, height }) {
    const { min, max } = slingSettings.fieldWidth;
    return { fieldWidth: clamp(Math.round((FIELD_HEIGHT * width) / height), min!, max!) };
  },
  emptyScene,
  paintBackdrop,
  paintPoster,
  load: () => import('./engine.js'),
};
