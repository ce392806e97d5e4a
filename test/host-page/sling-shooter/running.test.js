import { useGames } from '../../support/game.js';
import { audioSuite } from '../audio.js';
import { canvasSuite } from '../canvas.js';
import { idleSuite } from '../idle.js';
import { listenersSuite } from '../listeners.js';
import { timeSuite } from '../time.js';
import { driver } from './driver.js';

useGames();
timeSuite(driver);
idleSuite(driver);
canvasSuite(driver);
audioSuite(driver);
listenersSuite(driver);
