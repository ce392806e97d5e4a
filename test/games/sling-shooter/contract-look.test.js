import '../../../dist/sling-shooter.js';
import { look } from '../../contract/look.js';
import { text } from '../../contract/text.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>', () => {
  useGames();
  look(sling);
  text(sling);
});
