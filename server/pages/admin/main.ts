// The organiser's page, /admin.
import { BoardPanel } from './board-panel.js';
import { ContestPage } from './contest-page.js';
import { ErasePanel, ExportPanel } from './data-panels.js';
import { DrawsPanel } from './draws-panel.js';
import { OrganiserPage } from './organiser-page.js';
import { PlayerDialog } from './player-dialog.js';
import { PrizeStock } from './prize-stock.js';

const ELEMENTS = {
  'board-panel': BoardPanel,
  'draws-panel': DrawsPanel,
  'erase-panel': ErasePanel,
  'export-panel': ExportPanel,
  'player-dialog': PlayerDialog,
  'prize-stock': PrizeStock,
  'contest-page': ContestPage,
  'organiser-page': OrganiserPage,
};
for (const [tag, element] of Object.entries(ELEMENTS)) customElements.define(tag, element);
