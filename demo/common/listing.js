import { find, make } from './dom.js';

const TOKENS = /(<\/?[\w-]+|>|"[^"]*"|'[^']*')/;

/**
 * Shows HTML as coloured text in a `.listing`.
 * @param {Element} listing
 * @param {string} source
 */
export function showListing(listing, source) {
  const code = find(listing, 'code');
  if (code.textContent === source) return;
  // Splitting on a group leaves plain text and tokens in turn.
  const pieces = source
    .split(TOKENS)
    .map((piece, index) =>
      index % 2 ? make('span', { class: /^["']/.test(piece) ? 'text' : 'tag' }, piece) : piece,
    );
  code.replaceChildren(...pieces);
  find(listing, 'button').textContent = 'Copy';
}

/**
 * Makes a listing's button copy it, or select it where the clipboard is refused.
 * @param {Element} listing
 */
export function offerCopy(listing) {
  const code = find(listing, 'code');
  const button = find(listing, 'button');
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      getSelection()?.selectAllChildren(code);
      button.textContent = 'Selected';
    }
  });
}
