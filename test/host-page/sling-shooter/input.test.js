import { useGames } from '../../support/game.js';
import { keysSuite } from '../keys.js';
import { pointerSuite } from '../pointer.js';
import { scrollingSuite } from '../scrolling.js';
import { driver } from './driver.js';

useGames();
pointerSuite(driver);
scrollingSuite(driver);
keysSuite(driver);
