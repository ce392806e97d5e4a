import '../../../dist/sling-shooter.js';
import { attributes } from '../../contract/attributes.js';
import { phases } from '../../contract/phases.js';
import { events } from '../../contract/events.js';
import { sound } from '../../contract/sound.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>', () => {
  useGames();
  attributes(sling);
  phases(sling);
  events(sling);
  sound(sling);
});
