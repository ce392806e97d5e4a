import {
  clamp,
  commonAttributes,
  GameElement,
  keyword,
  modeAttributes,
  skinAttributes,
  type GameDefinition,
  type ValuesOf,
} from '../../kit/index.js';
import { slingImages, NATURAL_SIZE } from './images.js';
import styles from './layout.css?inline';
import { settingRules, slingSettings, type SlingSettings } from './settings.js';
import { emptyScene, FIELD_HEIGHT } from './sim/layout.js';
import type { SlingTypes } from './sim/types.js';
import { paintFixtures, paintScenery } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const slingAttributes = {
  ...commonAttributes,
  ...modeAttributes(slingSettings.mode),
  ...skinAttributes,
  ...slingImages,
  /** Whether the sling is pulled back with a drag, or shoots at the place that is tapped. */
  aim: keyword('drag', ['drag', 'tap']),
};

export const TITLE_MESSAGES = {
  title: 'Sling Shooter',
  'mode.arcade': 'Arcade',
  'mode.daily': 'Daily',
  'mode.quest': 'Quest',
} as const;

export const slingGame: GameDefinition<SlingTypes> = {
  rules: settingRules,
  attributes: slingAttributes,
  picks: ['mode', 'difficulty'],
  readouts: ['wave', 'combo'],
  modesWithMusic: ['quest'],
  naturalSize: NATURAL_SIZE,
  styles,
  colors: { background: '#58b7f2', accent: '#ffc933', green: '#5fd35b', orange: '#ffa02e', red: '#f5455c' },
  skinImages: ['pieces', 'projectile', 'sling', 'bottom'],
  messages: TITLE_MESSAGES,
  fit({ width, height }) {
    const { min, max } = slingSettings.fieldWidth;
    return { fieldWidth: clamp(Math.round((FIELD_HEIGHT * width) / height), min!, max!) };
  },
  emptyScene,
  paintFixtures,
  paintScenery,
  paintPoster,
  load: () => import('./play.js'),
};

export interface SlingShooter extends SlingSettings, ValuesOf<typeof slingAttributes> {}

/**
 * A slingshot game: pull the pouch back and let go to shoot down the shapes before they land.
 *
 * @tag sling-shooter
 * @cssprop [--game-green=#5fd35b] - Green enemies.
 * @cssprop [--game-orange=#ffa02e] - Orange enemies.
 * @cssprop [--game-red=#f5455c] - Red enemies.
 */
export class SlingShooter extends GameElement<SlingTypes> {
  static {
    this.declareGame(slingGame);
  }
}
