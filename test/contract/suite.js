// The contract that every game keeps. Each part is a function of that game's driver.
import { useGames } from '../support/game.js';
import { access } from './access.js';
import { attributes } from './attributes.js';
import { ending } from './ending.js';
import { carryingOn } from './carrying-on.js';
import { challenges } from './challenges.js';
import { events } from './events.js';
import { hudAndOverlay } from './hud-and-overlay.js';
import { images } from './images.js';
import { layout } from './layout.js';
import { slowLoad } from './loading.js';
import { look } from './look.js';
import { pad } from './pad.js';
import { phases } from './phases.js';
import { replayScreens } from './replay-screens.js';
import { savedData } from './saved-data.js';
import { sound } from './sound.js';
import { starting } from './starting.js';
import { text } from './text.js';
import { watching } from './watching.js';

const PARTS = [
  attributes,
  phases,
  starting,
  ending,
  pad,
  events,
  sound,
  hudAndOverlay,
  look,
  images,
  layout,
  text,
  savedData,
  access,
  watching,
  challenges,
  carryingOn,
  replayScreens,
];

export function contractSuite(driver) {
  // First, while the page has yet to load the game.
  slowLoad(driver);

  describe(`<${driver.tag}>`, () => {
    before(() => import(driver.entry));
    useGames();
    for (const part of PARTS) part(driver);
  });
}
