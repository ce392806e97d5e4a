import { html, nothing } from 'lit';
import themeStyles from '../../element/theme.css?inline';
import type { Link } from '../../ui/companion-element.js';
import type { PauseOverlay } from '../../ui/pause-overlay.js';
import type { ScoreHud } from '../../ui/score-hud.js';
import type { Recipient } from '../companions.js';
import type { ControlCentre } from '../controls/control-centre.js';
import type { Screen } from './buttons.js';
import hudStyles from './hud.css?inline';
import { renderHud, type HudModel } from './hud.js';
import panelStyles from './panel.css?inline';
import pauseStyles from './pause-panel.css?inline';
import { renderPausePanel } from './pause-panel.js';

/** WebKit does not look through a slot for a container, so a companion that lies over the game brings its own. */
const COVER_STYLES = '.cover{position:absolute;inset:0;container-type:size;pointer-events:none}';

/** What a HUD or an overlay should show now. */
export function companionLink(
  screen: Screen,
  { companion, tag, isInside }: Recipient,
  model: HudModel & { controls: ControlCentre },
): Omit<Link, 'game'> {
  const open = model.phase === 'paused';
  const placed = (content: unknown) => (isInside ? html`<div class="cover">${content}</div>` : content);
  if (tag === 'score-hud') {
    const content = placed(renderHud(screen, model, companion as ScoreHud, isInside));
    return { open, styles: [themeStyles, COVER_STYLES, hudStyles], content };
  }
  const { controls } = model;
  const { language, direction } = screen.translator;
  const renderPanel = () =>
    controls.isPanelOpen
      ? html`<div class="root" lang=${language} dir=${direction ?? nothing}>
          ${controls.renderPanel(screen, isInside)}
        </div>`
      : renderPausePanel(screen, model, companion as PauseOverlay, isInside);
  const styles = [themeStyles, COVER_STYLES, panelStyles, pauseStyles, ...controls.styles];
  return { open, styles, content: open ? placed(renderPanel()) : '' };
}
