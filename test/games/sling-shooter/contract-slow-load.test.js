import { slowLoad } from '../../contract/loading.js';
import { useGames } from '../../support/game.js';
import { sling } from './driver.js';

describe('<sling-shooter>, loading slowly', () => {
  useGames();
  slowLoad(sling);
});
