import { commonAttributes } from '../../player/common-attributes.js';
import type { GameDefinition } from '../../player/game.js';
import styles from './layout.css?inline';
import { renderBriefing } from './briefing.js';
import { settingRules } from './settings.js';
import { emptyScene } from './sim/layout.js';
import type { BomberTypes } from './sim/types.js';
import { paintBackdrop } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const bomberGame: GameDefinition<BomberTypes> = {
  rules: settingRules,
  attributes: commonAttributes,
  picks: ['difficulty', 'city'],
  switches: ['muted'],
  readouts: ['blocks', 'city', 'bombs', 'missiles'],
  hud: { show: ['blocks', 'city', 'score', 'health', 'bombs', 'missiles'], position: 'bottom' },
  naturalSize: { width: 900, height: 560 },
  styles,
  colors: {
    background: '#3b2a7a',
    accent: '#ffc933',
    bat: '#b48cff',
    ghost: '#8ff0c8',
    wasp: '#ff8a4c',
    window: '#ffe08a',
  },
  skinImages: [],
  messages: {
    title: 'Sky Bombardier',
    goal: 'Flatten the city before you sink into it.',
    'legend.nudge': 'Nudge',
    'legend.missile': 'Missile',
    'legend.bomb': 'Bomb',
    'key.space': 'Space',
    'setting.city': 'City',
    'city.number': 'City {city}',
    'city.previous': 'Previous city',
    'city.next': 'Next city',
  },
  emptyScene,
  paintBackdrop,
  paintPoster,
  renderButtons: renderBriefing,
  load: () => import('./engine.js'),
};
