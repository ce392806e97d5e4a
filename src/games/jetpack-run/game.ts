import { commonAttributes } from '../../player/common-attributes.js';
import type { GameDefinition } from '../../player/game.js';
import styles from './layout.css?inline';
import { settingRules } from './settings.js';
import { emptyScene } from './sim/layout.js';
import type { JetpackTypes } from './sim/types.js';
import { paintBackdrop } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const jetpackGame: GameDefinition<JetpackTypes> = {
  rules: settingRules,
  attributes: commonAttributes,
  picks: ['difficulty'],
  switches: ['muted'],
  readouts: ['distance'],
  hud: { show: ['health', 'score'] },
  naturalSize: { width: 900, height: 500 },
  styles,
  colors: {
    background: '#1f6f8b',
    accent: '#ffc933',
    pilot: '#fff8ea',
    fire: '#ff7a2e',
    water: '#4cc7f5',
    dragon: '#b48cff',
    gold: '#ffc933',
    emerald: '#5fe08a',
    ruby: '#ff6f9c',
  },
  skinImages: [],
  messages: { title: 'Jetpack Run' },
  emptyScene,
  paintBackdrop,
  paintPoster,
  load: () => import('./engine.js'),
};
