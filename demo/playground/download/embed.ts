// What a visitor pastes into their site, and the two addresses that it is made from.
import { writeElement } from '../../common/markup.js';

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])([:/]|$)/i;

/** A web address as people type it, with or without `https://`. */
function parse(typed: string): URL | undefined {
  const text = typed.trim().replace(/^\/\//, '');
  const scheme = IS_LOCAL.test(text) ? 'http' : 'https';
  const hasScheme = text.includes('://');
  try {
    const url = new URL(hasScheme ? text : `${scheme}://${text}`);
    // A lone word is more likely a brand than a host, and what has an `@` an email address.
    const isHost = /^([\w-]+(\.[\w-]+)*|\[.+])$/.test(url.hostname) && !url.username;
    const isWhole = hasScheme || url.hostname.includes('.') || IS_LOCAL.test(text);
    return /^https?:$/.test(url.protocol) && isHost && isWhole ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The origin of a site, from the address of any of its pages. */
export const originOf = (typed: string) => parse(typed)?.origin;

/** The address of the folder's page, from a whole address or from a path on the visitor's own site. */
export function pageUrlOf(typed: string): string | undefined {
  const isPath = /^\/(?!\/)/.test(typed.trim());
  const url = parse(isPath ? `site.example${typed.trim()}` : typed);
  if (!url) return undefined;
  // Not every host finds a folder's index.html.
  if (!/\.html?$/i.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, '/index.html');
  return isPath ? url.href.slice(url.origin.length) : url.href;
}

interface Frame {
  tag: string;
  title: string;
  src: string;
  width: number;
  height: number;
}

export const writeFrame = ({ tag, title, src, width, height }: Frame) =>
  writeElement('iframe', {
    id: `${tag}-frame`,
    src,
    title,
    width: `${width}`,
    height: `${height}`,
    style: 'max-width: 100%; border: 0',
    allow: 'web-share; clipboard-write',
  });

export const writeListener = (tag: string) => `<script>
  addEventListener('message', (event) => {
    const frame = document.getElementById('${tag}-frame');
    if (!frame || event.source !== frame.contentWindow) return;
    if (event.origin !== new URL(frame.src).origin) return;
    const { source, type, detail } = event.data;
    if (source === 'sling-shooter' && type === 'game-over') {
      // Your own code goes here.
      console.log('Score:', detail.score);
    }
  });
</script>`;
