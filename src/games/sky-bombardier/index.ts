import {
  clamp,
  commonAttributes,
  GameElement,
  modeAttributes,
  type GameDefinition,
  type ValuesOf,
} from '../../kit/index.js';
import { renderBriefing } from './briefing.js';
import { bomberImages, NATURAL_SIZE } from './images.js';
import styles from './layout.css?inline';
import { bomberSettings, settingRules, type BomberSettings } from './settings.js';
import { CAMPAIGN_LAYOUT, emptyScene } from './sim/layout.js';
import type { BomberTypes } from './sim/types.js';
import { paintFixtures, paintScenery } from './view/backdrop.js';
import { paintPoster } from './view/poster.js';

export const bomberAttributes = {
  ...commonAttributes,
  ...modeAttributes(bomberSettings.mode),
  ...bomberImages,
};

export const TITLE_MESSAGES = {
  title: 'Sky Bombardier',
  goal: 'Flatten the city before you sink into it.',
  'mode.campaign': 'Campaign',
  'campaign.goal': 'Bomb the towers. Rescue the people.',
  'legend.nudge': 'Nudge',
  'legend.missile': 'Missile',
  'legend.bomb': 'Bomb',
  'key.space': 'Space',
  'setting.city': 'City',
  'city.number': 'City {city}',
  'city.previous': 'Previous city',
  'city.next': 'Next city',
} as const;

export const bomberGame: GameDefinition<BomberTypes> = {
  rules: settingRules,
  attributes: bomberAttributes,
  picks: ['mode', 'difficulty', 'city'],
  readouts: ['blocks', 'city', 'bombs', 'missiles'],
  hud: { show: ['blocks', 'city', 'score', 'health', 'bombs', 'missiles'], position: 'bottom' },
  modesWithMusic: ['campaign'],
  naturalSize: NATURAL_SIZE,
  styles,
  colors: {
    background: '#3b2a7a',
    accent: '#ffc933',
    bat: '#b48cff',
    ghost: '#8ff0c8',
    wasp: '#ff8a4c',
    window: '#ffe08a',
  },
  messages: TITLE_MESSAGES,
  fit({ width, height }) {
    const { min, max } = bomberSettings.fieldWidth;
    return { fieldWidth: clamp(Math.round((CAMPAIGN_LAYOUT.height * width) / height), min!, max!) };
  },
  emptyScene,
  paintFixtures,
  paintScenery,
  paintPoster,
  renderMenu: renderBriefing,
  load: () => import('./play.js'),
};

export interface SkyBombardier extends BomberSettings, ValuesOf<typeof bomberAttributes> {}

/**
 * A helicopter must flatten a city held by monsters before it sinks into the skyline.
 *
 * @tag sky-bombardier
 * @cssprop [--game-background=#3b2a7a] - The top of the sky.
 * @cssprop [--game-bat=#b48cff] - Bats.
 * @cssprop [--game-ghost=#8ff0c8] - Ghosts.
 * @cssprop [--game-wasp=#ff8a4c] - Wasps.
 * @cssprop [--game-window=#ffe08a] - Lit windows.
 * @csspart legend - The list of controls on the title screen.
 * @csspart pad-button - Each touch button.
 * @csspart next-city-button - Next city.
 */
export class SkyBombardier extends GameElement<BomberTypes> {
  static {
    this.declareGame(bomberGame);
  }
}
