import 'sling-shooter';
import { offerCopy, showListing } from '../common/listing.js';
import { writeElement, writeEmbed } from '../common/markup.js';
import { makeThemeChoices, wear } from '../common/themes.js';
import { showPearlDiver } from './pearl-diver.js';

const game = document.querySelector('sling-shooter');
const listing = document.querySelector('#embed');

function dress(theme) {
  wear(game, theme);
  showListing(
    listing,
    writeEmbed([game.localName], [writeElement(game.localName, { modes: game.modes })], theme),
  );
}

document.querySelector('#themes').append(...makeThemeChoices(dress));
offerCopy(listing);
dress({});

/** A challenge's link leads to its game, which its token names. */
function showChallenge() {
  const [, tag] = /^#challenge=v\d+_([a-z][a-z-]*)_/.exec(location.hash) ?? [];
  if (tag) document.querySelector(`${tag}.exhibit`)?.scrollIntoView({ block: 'center', behavior: 'instant' });
}

addEventListener('hashchange', showChallenge);
// The page's own link takes the keyboard along. A second press of it changes no hash, so it scrolls too.
document.querySelector('#challenge a').addEventListener('click', () => {
  // After the link has been followed, which would take focus away again.
  setTimeout(() => {
    showChallenge();
    document.querySelector('#jetpack-run jetpack-run').focus();
  });
});
showChallenge();

// The standalone files exist only after a build, and `npm start` makes none.
for (const element of document.querySelectorAll('.built')) element.hidden = import.meta.env.DEV;

showPearlDiver(document.querySelector('#pearl-diver'));

// Further down the page, so the first game does not wait for them.
void import('sling-shooter/whack-a-mole');
void import('sling-shooter/sky-bombardier');
void import('sling-shooter/jetpack-run');
void import('sling-shooter/arcade-lobby');
void import('../own-game/game.js');
