import { useGames } from '../../support/game.js';
import { lifeSuite } from '../life.js';
import { sizeSuite } from '../size.js';
import { surroundingsSuite } from '../surroundings.js';
import { driver } from './driver.js';

useGames();
sizeSuite(driver);
lifeSuite(driver);
surroundingsSuite(driver);
