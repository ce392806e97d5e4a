import type { Size } from '../core/maths.js';
import type { SettingRules, SettingTable } from '../core/settings.js';
import type { GameTypes } from '../core/simulation.js';
import type { Painter } from '../graphics/frame.js';
import type { Engine } from './run/engine.js';
import type { Shell } from './shell.js';

/** The half of a game that the title screen needs. `load` brings the other half. */
export interface GameDefinition<Game extends GameTypes = GameTypes> {
  rules: SettingRules<Game['settings']>;
  /** Every attribute that is not a rule. */
  attributes: SettingTable;
  /** The settings that the player picks, unless the host has set them. A keyword gets a picker on the title screen. */
  picks: string[];
  /** The on/off attributes that are remembered once the player has switched them. */
  switches: string[];
  /** The game's own HUD readouts. */
  readouts: string[];
  /** What a HUD shows, and where, unless it is told. */
  hud?: { show: string[]; position?: 'bottom' };
  /** In CSS pixels. */
  naturalSize: Size;
  /** CSS for the shadow tree. It leaves room around the field with the properties that `.field` reads. */
  styles: string;
  /** Defaults for the custom properties `--game-<name>` that its painters use. */
  colors: Record<string, string>;
  skinImages: string[];
  messages: Record<string, string>;
  /** The settings that follow the element's shape. */
  fit?(box: Size): Partial<Game['settings']>;
  emptyScene(settings: Game['settings']): Game['scene'];
  paintBackdrop: Painter;
  paintPoster: Painter;
  /** A panel of its own, in the room that it has left. */
  renderAside?(shell: Shell): unknown;
  /** Buttons of its own, for the title screen and the pause panel. */
  renderButtons?(shell: Shell, from: Element): unknown;
  load(): Promise<{ default: Engine }>;
}
