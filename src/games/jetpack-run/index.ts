import {
  clamp,
  commonAttributes,
  GameElement,
  modeAttributes,
  type GameDefinition,
  type ValuesOf,
} from '../../kit/index.js';
import { jetpackImages, NATURAL_SIZE } from './images.js';
import styles from './layout.css?inline';
import { jetpackSettings, settingRules, type JetpackSettings } from './settings.js';
import { DASH_CAVE, emptyScene } from './sim/layout.js';
import type { JetpackTypes } from './sim/types.js';
import { paintScenery } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const jetpackAttributes = {
  ...commonAttributes,
  ...modeAttributes(jetpackSettings.mode),
  ...jetpackImages,
};

export const TITLE_MESSAGES = { title: 'Jetpack Run', 'mode.dash': 'Dash' } as const;

export const jetpackGame: GameDefinition<JetpackTypes> = {
  rules: settingRules,
  attributes: jetpackAttributes,
  picks: ['mode', 'difficulty'],
  readouts: ['distance'],
  hud: { show: ['health', 'score'] },
  modesWithMusic: ['dash'],
  naturalSize: NATURAL_SIZE,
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
  messages: TITLE_MESSAGES,
  fit({ width, height }) {
    const { min, max } = jetpackSettings.fieldWidth;
    return { fieldWidth: clamp(Math.round((DASH_CAVE.height * width) / height), min!, max!) };
  },
  emptyScene,
  paintScenery,
  paintPoster,
  load: () => import('./play.js'),
};

export interface JetpackRun extends JetpackSettings, ValuesOf<typeof jetpackAttributes> {}

/**
 * A hen with a jetpack runs and flies through an endless cave, for coins, past fire and a dragon.
 *
 * @tag jetpack-run
 * @cssprop [--game-background=#1f6f8b] - The depths of the cave.
 * @cssprop [--game-pilot=#fff8ea] - The pilot's feathers.
 * @cssprop [--game-fire=#ff7a2e] - Flames.
 * @cssprop [--game-water=#4cc7f5] - Water balloons.
 * @cssprop [--game-dragon=#b48cff] - The dragon.
 * @cssprop [--game-gold=#ffc933] - Coins worth 5.
 * @cssprop [--game-emerald=#5fe08a] - Coins worth 10.
 * @cssprop [--game-ruby=#ff6f9c] - Coins worth 25.
 * @csspart pad-button - Each touch button.
 */
export class JetpackRun extends GameElement<JetpackTypes> {
  static {
    this.declareGame(jetpackGame);
  }
}
