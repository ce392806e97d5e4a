import { find } from '../../common/dom.js';
import { offerCopy, showListing } from '../../common/listing.js';
import { hashOf } from '../address.js';
import { follow, fromTemplate, say, type Control } from '../field.js';
import type { Scene } from '../scene.js';
import { originOf, pageUrlOf, writeFrame, writeListener } from './embed.js';
import { gatherFolder, writePage } from './folder.js';
import { saveZip } from './zip.js';

/** Ties a field for an address to `write`, which takes it as `read` made it, or '' if there is none. */
function tieAddress(
  field: Element,
  read: (text: string) => string | undefined,
  write: (url: string) => void,
) {
  const input = find<HTMLInputElement>(field, 'input');
  input.addEventListener('change', () => {
    const text = input.value.trim();
    const url = text && read(text);
    const problem = `“${text}” is not a web address. Write it like ${input.placeholder}`;
    say(find(field, '.problem'), url === undefined ? problem : '');
    if (url === undefined) return;
    input.value = url;
    write(url);
  });
  return follow(input);
}

/** What the folder will do that its maker may not expect, such as after a press of Mute in the preview. */
function cautionsFor({ element }: Scene) {
  return [
    element.muted && 'The game will start with its sound off, as the preview is now.',
    element.getAttribute('skin') &&
      'The skin’s files are not in the zip. They must be at the address that you gave.',
  ].filter(Boolean);
}

/** The last step: the zip, what to paste into a site, and a link to these settings. */
export function makeDownloadPanel(scene: Scene, onChange: () => void): Control {
  const { element, exhibit } = scene;
  const { tag } = exhibit;
  const field = fromTemplate('download');
  const button = find(field, '.save');
  const status = find(field, '.status');
  const failure = find(field, '.failure');

  find(field, '.site').hidden = !exhibit.canPost;
  find<HTMLInputElement>(field, '.folder input').placeholder = `www.shop.example/${tag}`;
  for (const name of field.querySelectorAll('.tag')) name.textContent = tag;
  for (const listing of field.querySelectorAll('.listing')) offerCopy(listing);
  const showSite = tieAddress(find(field, '.site'), originOf, (origin) => {
    if (origin) element.setAttribute('post-to', origin);
    else element.removeAttribute('post-to');
  });
  const showFolder = tieAddress(find(field, '.folder'), pageUrlOf, (url) => {
    scene.folderUrl = url;
    onChange();
  });

  const contents = () => [writePage(scene), ...scene.pictures.map(({ url }) => url)].join();
  let saved: string | undefined;
  button.addEventListener('click', async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = 'true';
    say(failure, '');
    say(status, 'Packing your game…');
    try {
      const packed = contents();
      saveZip(`${tag}.zip`, await gatherFolder(scene));
      saved = packed;
    } catch (error) {
      say(failure, `The game’s script could not be fetched: ${(error as Error).message}. Try again.`);
      saved = undefined;
    }
    button.ariaBusy = null;
    refresh();
  });

  function describeDownload() {
    if (saved === undefined) return '';
    if (saved !== contents()) return 'You have changed the game since you downloaded it. Download it again.';
    return `Downloaded ${tag}.zip. Unzip it, then open index.html to play.`;
  }

  function refresh() {
    const count = scene.pictures.length;
    const site = element.getAttribute('post-to') ?? '';
    showSite(site);
    showFolder(scene.folderUrl);
    say(
      find(field, '.count'),
      count === 0 ? '' : `, with ${count} ${count > 1 ? 'pictures' : 'picture'} of yours`,
    );
    say(find(field, '.caution'), cautionsFor(scene).join(' '));
    if (!button.ariaBusy) say(status, describeDownload());

    const src = pageUrlOf(scene.folderUrl) ?? `/${tag}/index.html`;
    showListing(find(field, '.frame'), writeFrame({ tag, title: scene.title, src, ...scene.frameSize }));
    showListing(find(field, '.listener .listing'), writeListener(tag));
    showListing(find(field, '.link'), new URL(hashOf(tag, scene.settings), location.href).href);
    find(field, '.listener').hidden = !site;
    find(field, '.no-listener').hidden = Boolean(site) || !exhibit.canPost;
  }
  return { field, refresh };
}
