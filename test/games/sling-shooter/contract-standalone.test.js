// The standalone file has a Lit of its own, so the parts of the contract that render run on it too.
import '../../../dist/standalone/sling-shooter.js';
import { hudAndOverlay } from '../../contract/hud-and-overlay.js';
import { phases } from '../../contract/phases.js';
import { text } from '../../contract/text.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>, from the standalone file', () => {
  const driver = { ...sling, entry: '/dist/standalone/sling-shooter.js' };
  useGames();
  phases(driver);
  hudAndOverlay(driver);
  text(driver);
});
