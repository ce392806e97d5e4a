import '../../../dist/sling-shooter.js';
import { hudAndOverlay } from '../../contract/hud-and-overlay.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>', () => {
  useGames();
  hudAndOverlay(sling);
});
