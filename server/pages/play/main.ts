// Hands <game-contest> the signed-in player of `#token=`. A fragment never reaches a server's logs.
import { keep, kept } from '../tab-storage.js';

const KEY = 'sling-shooter-contest:player';
const card = document.querySelector('game-contest')!;

function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token === null) return;
  keep(KEY, token);
  card.setAttribute('token', token);
  // So that it is not shared or bookmarked by mistake.
  history.replaceState(history.state, '', location.pathname + location.search);
}

// Only through a reload: a page that was opened without a token must not play as the last customer.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (arrival?.type === 'navigate') keep(KEY, '');
card.setAttribute('token', kept(KEY));
takeToken();
// A parent renews it by giving its frame the same address with another fragment.
addEventListener('hashchange', takeToken);
