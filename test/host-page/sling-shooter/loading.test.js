import { useGames } from '../../support/game.js';
import { loadingSuite } from '../loading.js';
import { packageSuite } from '../package.js';
import { pageSuite } from '../page.js';
import { policySuite } from '../policy.js';
import { driver } from './driver.js';

useGames();
loadingSuite(driver);
policySuite(driver);
pageSuite(driver);
packageSuite(driver);
