import { failedLoad } from '../../contract/loading.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>, failing to load', () => {
  useGames();
  failedLoad(sling);
});
