import { make } from './dom.js';

const TOKENS = /(<\/?[\w-]+|>|"[^"]*"|'[^']*')/;

/** Shows HTML as coloured text in a `.listing`. */
export function showListing(listing, source) {
  // Splitting on a group leaves plain text and tokens in turn.
  const pieces = source
    .split(TOKENS)
    .map((piece, index) =>
      index % 2 ? make('span', { class: /^["']/.test(piece) ? 'text' : 'tag' }, piece) : piece,
    );
  listing.querySelector('code').replaceChildren(...pieces);
  listing.querySelector('button').textContent = 'Copy';
}

/** Makes a listing's button copy it, or select it where the clipboard is refused. */
export function offerCopy(listing) {
  const code = listing.querySelector('code');
  const button = listing.querySelector('button');
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = 'Selected';
    }
  });
}
