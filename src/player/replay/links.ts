// A challenge in a link: making one, and finding one in the page's own address.
import type { Replay } from '../../core/replay.js';
import { gameOfToken, packReplay } from '../../core/token.js';

const FRAGMENT = '#challenge=';

/** `shareUrl` is the attribute's value. Its own fragment, if it has one, gives way. */
export async function linkTo(replay: Replay, shareUrl: string, page: Document): Promise<string> {
  const url = new URL(shareUrl === 'page' ? page.URL : shareUrl, page.baseURI);
  url.hash = '';
  return `${url.href}${FRAGMENT}${await packReplay(replay)}`;
}

/** The page's fragment, if it is a challenge for that game, or too damaged to say for which. */
export function challengeIn(page: Document, tag: string): string {
  const hash = page.location?.hash ?? '';
  const isChallenge = hash.replace('%3D', '=').startsWith(FRAGMENT);
  return isChallenge && (gameOfToken(hash) ?? tag) === tag ? hash : '';
}
