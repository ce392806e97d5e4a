import themeStyles from '../../element/theme.css?inline';
import type { Link } from '../../ui/companion-element.js';
import type { PauseOverlay } from '../../ui/pause-overlay.js';
import type { ScoreHud } from '../../ui/score-hud.js';
import type { Recipient } from '../companions.js';
import type { Screen } from './buttons.js';
import hudStyles from './hud.css?inline';
import { renderHud, type HudModel } from './hud.js';
import panelStyles from './panel.css?inline';
import pauseStyles from './pause-panel.css?inline';
import { renderPausePanel } from './pause-panel.js';

/** What a HUD or an overlay should show now. */
export function companionLink(
  screen: Screen,
  { companion, tag, isInside }: Recipient,
  model: HudModel,
): Omit<Link, 'game'> {
  const open = model.phase === 'paused';
  if (tag === 'score-hud') {
    const content = renderHud(screen, model, companion as ScoreHud, isInside);
    return { open, styles: [themeStyles, hudStyles], content };
  }
  const content = open ? renderPausePanel(screen, model, companion as PauseOverlay, isInside) : '';
  return { open, styles: [themeStyles, panelStyles, pauseStyles], content };
}
