// How every game behaves as a guest on someone else's page. Each part is a function of that game's driver.
import { useGames } from '../support/game.js';
import { audioSuite } from './audio.js';
import { canvasSuite } from './canvas.js';
import { idleSuite } from './idle.js';
import { keysSuite } from './keys.js';
import { librariesSuite } from './libraries.js';
import { lifeSuite } from './life.js';
import { listenersSuite } from './listeners.js';
import { loadingSuite } from './loading.js';
import { packageSuite } from './package.js';
import { pageSuite } from './page.js';
import { parentFrameSuite } from './parent-frame.js';
import { pointerSuite } from './pointer.js';
import { policySuite } from './policy.js';
import { pressesSuite } from './presses.js';
import { scrollingSuite } from './scrolling.js';
import { sizeSuite } from './size.js';
import { surroundingsSuite } from './surroundings.js';
import { timeSuite } from './time.js';

const PARTS = [
  sizeSuite,
  lifeSuite,
  surroundingsSuite,
  pointerSuite,
  scrollingSuite,
  keysSuite,
  pressesSuite,
  librariesSuite,
  timeSuite,
  idleSuite,
  canvasSuite,
  audioSuite,
  listenersSuite,
  loadingSuite,
  policySuite,
  pageSuite,
  parentFrameSuite,
  packageSuite,
];

export function hostPageSuite(driver) {
  describe(`<${driver.tag}> on a host page`, () => {
    before(() => import(driver.entry));
    useGames();
    for (const part of PARTS) part(driver);
  });
}
