import { expect } from '@open-wc/testing';
import '../../dist/arcade-lobby.js';
import '../../dist/game-contest.js';
import '../../dist/jetpack-run.js';
import '../../dist/locales/ar.js';
import '../../dist/locales/de.js';
import '../../dist/locales/ja.js';
import '../../dist/sky-bombardier.js';
import '../../dist/sling-shooter.js';
import '../../dist/whack-a-mole.js';
import { useLobbies } from '../lobby/support/lobby.js';
import { itInChromium } from '../support/commands.js';
import { mount, part } from '../support/game.js';
import { canvasFaults, textFaults } from './faults.js';
import { MODES, tourContest, tourGame, tourLobby, watchCanvasTexts } from './tour.js';

/** Long words, the other direction, and no spaces. */
const LANGUAGES = ['de', 'ar', 'ja'];

function itFits(name, lang, tour) {
  itInChromium(`${name} in ${lang}`, 'it is long', async () => {
    const painted = watchCanvasTexts();
    const faults = [];
    await tour({ lang, seconds: 8 }, (element, screen) => {
      faults.push(...textFaults(element, lang).map((fault) => `${screen}: ${fault}`));
    });
    expect([...new Set([...faults, ...canvasFaults(painted, lang)])].join('\n')).to.equal('');
  });
}

describe('at 320 px, no screen has English, clipped text or a wrong direction', function () {
  this.timeout(60_000);
  useLobbies();

  it('as English and a wrong direction would be noticed', async () => {
    const game = await mount(`<whack-a-mole messages='{"title": "اضرب الخلد"}'></whack-a-mole>`);
    expect(textFaults(game, 'ar')).to.include.members([
      '"Play" is not translated',
      '"اضرب الخلد" runs from the left',
    ]);
  });

  // The games share most of their screens, so the modes take the languages in turn.
  MODES.forEach((played, index) => {
    const lang = LANGUAGES[index % LANGUAGES.length];
    itFits(`${played.tag}, ${played.mode},`, lang, (...parameters) => tourGame(played, ...parameters));
  });

  for (const lang of LANGUAGES) {
    itFits('the lobby', lang, tourLobby);
    itFits('a contest', lang, tourContest);
  }
});

describe('a title of one long line', () => {
  it('stays below the corner buttons, though it is tilted', async () => {
    const game = await mount('<sling-shooter lang="de" style="width: 360px; height: 640px"></sling-shooter>');
    const [title, mute] = ['title', 'mute-button'].map((name) => part(game, name).getBoundingClientRect());
    expect(title.right).to.be.above(mute.left);
    expect(title.top).to.be.at.least(mute.bottom);
  });
});
