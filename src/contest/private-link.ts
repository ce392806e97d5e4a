// An anonymous player's link. Their token is in its fragment, which never reaches a server's logs.

/** It names the contest, since a page can have several. */
const markOf = (src: string) => `#player.${src.split('/').at(-1)}=`;

export const privateLink = (src: string, token: string): string =>
  location.href.split('#')[0] + markOf(src) + token;

/** The token in the page's address, if it has one. It is removed, so that it is not shared or bookmarked by mistake. */
export function takeLinkedToken(src: string): string | undefined {
  const mark = markOf(src);
  if (!location.hash.startsWith(mark)) return undefined;
  // A mail or a chat may have added punctuation.
  const [token] = /^[\w-]+(\.[\w-]+)*/.exec(location.hash.slice(mark.length)) ?? [];
  history.replaceState(history.state, '', location.href.split('#')[0]);
  return token;
}
