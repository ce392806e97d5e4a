import { LINK, type Part, type PartTag } from '../../ui/link.js';
import type { Shell } from '../shell.js';
import theme from '../../element/theme.css?inline';
import hudStyles from './hud.css?inline';
import { renderHud } from './hud.js';
import panelStyles from './panel.css?inline';
import pauseStyles from './pause-panel.css?inline';
import { renderPausePanel } from './pause-panel.js';

/** The parts of the default HUD and overlay that a page can style through the game. */
const EXPORTED_PARTS =
  'hud,readout,score,best,health,time,panel,pause-panel,heading,button,mute-button,pause-button,resume-button,restart-button,menu-button,switch';

/** Gives a HUD or an overlay what it should show now. */
export function informPart(shell: Shell, tag: PartTag, part: Part): void {
  const { host, flow, game } = shell;
  const isDefault = part.getRootNode() === host.shadowRoot;
  const inside = isDefault || part.parentNode === host;
  if (!inside && !host.isConnected) return;
  if (isDefault && !part[LINK]) part.setAttribute('exportparts', [EXPORTED_PARTS, ...game.readouts].join());
  const open = flow.phase === 'paused';
  const shown =
    tag === 'score-hud'
      ? { styles: [theme, hudStyles], content: renderHud(shell, part, inside) }
      : {
          styles: [theme, panelStyles, pauseStyles],
          content: open ? renderPausePanel(shell, part, inside) : '',
        };
  part[LINK] = { game: host, open, ...shown };
}
