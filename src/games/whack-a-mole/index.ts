import {
  boolean,
  commonAttributes,
  GameElement,
  modeAttributes,
  skinAttributes,
  type GameDefinition,
  type ValuesOf,
} from '../../kit/index.js';
import { GOAL_MESSAGES, renderGoals } from './goals.js';
import { moleImages, NATURAL_SIZE } from './images.js';
import styles from './layout.css?inline';
import { emptyRushScene, startingTime, widthToFit } from './rush/sim/layout.js';
import { moleSettings, settingRules, type MoleSettings } from './settings.js';
import { emptyScene } from './sim/layout.js';
import type { MoleTypes } from './sim/types.js';
import { paintFixtures, paintScenery } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const moleAttributes = {
  ...commonAttributes,
  ...modeAttributes(moleSettings.mode),
  ...skinAttributes,
  ...moleImages,
  /** Announces each mole's hole by sound, for play without sight. It follows the player's own button. */
  soundCues: boolean(),
};

export const TITLE_MESSAGES = {
  title: 'Whack-a-Mole',
  'mode.rush': 'Rush',
  'setting.sound-cues': 'Sound cues',
  ...GOAL_MESSAGES,
} as const;

export const moleGame: GameDefinition<MoleTypes> = {
  rules: settingRules,
  attributes: moleAttributes,
  picks: ['mode', 'difficulty'],
  switches: ['soundCues'],
  modesWithMusic: ['rush'],
  naturalSize: NATURAL_SIZE,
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
  messages: TITLE_MESSAGES,
  fit: (box) => ({ fieldWidth: widthToFit(box) }),
  emptyScene: (settings) => (settings.mode === 'rush' ? emptyRushScene(settings) : emptyScene()),
  startingTime: (settings) => (settings.mode === 'rush' ? startingTime(settings) : settings.timeLimit),
  paintFixtures,
  paintScenery,
  paintPoster,
  renderPanel: renderGoals,
  load: () => import('./play.js'),
};

export interface WhackAMole extends MoleSettings, ValuesOf<typeof moleAttributes> {}

/**
 * A timed round on nine holes: whack the moles before they sink.
 *
 * @tag whack-a-mole
 * @cssprop [--game-grass=#7fd06e] - The lawn.
 * @cssprop [--game-standard=#b07d5b] - Standard moles.
 * @cssprop [--game-fire=#f5573f] - Fire moles.
 * @cssprop [--game-zombie=#8fbfa8] - Zombies.
 * @csspart achievements - The achievements panel.
 * @csspart goal - Each achievement on it.
 * @csspart earned - Each one that has been earned.
 * @csspart switch - The Sound cues button.
 */
export class WhackAMole extends GameElement<MoleTypes> {
  static {
    this.declareGame(moleGame);
  }
}
