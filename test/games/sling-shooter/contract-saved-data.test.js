import '../../../dist/sling-shooter.js';
import { savedData } from '../../contract/saved-data.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>', () => {
  useGames();
  savedData(sling);
});
