import '../../../dist/sling-shooter.js';
import { access } from '../../contract/access.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>', () => {
  useGames();
  access(sling);
});
