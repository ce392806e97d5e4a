import { zipSync, type Zippable } from 'fflate';
import { make } from '../../common/dom.js';

/** Long enough for a browser that first asks where to save. */
const LIFE_OF_URL = 300_000;

/** Fetches one of the site's own files. */
export async function fetchBytes(url: string) {
  const response = await fetch(url);
  // Some hosts answer with their front page for a file that they lack.
  const isPage = response.headers.get('content-type')?.includes('html');
  if (!response.ok || isPage) throw new Error(`${url} is missing (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Has the browser download these files as a zip. */
export function saveZip(name: string, files: Zippable) {
  const url = URL.createObjectURL(new Blob([zipSync(files)], { type: 'application/zip' }));
  make('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), LIFE_OF_URL);
}
