import { writeElement, writeEmbed } from '../common/markup.js';
import { wear, wornBy } from '../common/themes.js';
import type { Exhibit, Part, Size } from './catalogue.js';
import type { Album } from './pictures/album.js';
import { forgetSavedData, keepApart, textOf } from './storage.js';
import { themeValue } from './theme.js';
import { directionOf, localeFileFor, translationOf } from './words/languages.js';

/** What the playground uses of a game or the lobby. */
interface Shown extends HTMLElement {
  width?: number | string;
  height?: number | string;
  phase?: string;
  muted?: boolean;
  messages: Record<string, string>;
  start?(): Promise<void>;
  end?(): void;
  reset?(): void;
}

const namesOf = (list: { name: string }[]) => list.map(({ name }) => name);

function attributesOf(element: Element, names: string[]): Record<string, string> {
  const pairs = names.map((name) => [name, textOf(element, name)]);
  return Object.fromEntries(pairs.filter(([, text]) => text !== null));
}

/** Sets or removes an attribute, unless it is so already. Any write would have the page refreshed again. */
function keep(element: Element, name: string, text: string | undefined) {
  if (!text) element.removeAttribute(name);
  else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
}

/** The live element and its parts. The address, the HTML and the download are all read from them. */
export class Scene {
  readonly exhibit: Exhibit;
  readonly album: Album;
  readonly element: Shown;
  readonly parts: (Part & { element: HTMLElement })[];
  /** Where the visitor will put the downloaded folder. */
  folderUrl = '';
  readonly #box: HTMLElement;
  #askedSize?: string;

  constructor(exhibit: Exhibit, album: Album, box: HTMLElement, settings: URLSearchParams) {
    this.exhibit = exhibit;
    this.album = album;
    this.#box = box;
    this.element = document.createElement(exhibit.tag) as Shown;
    this.parts = exhibit.parts.map((part) => ({ ...part, element: document.createElement(part.tag) }));
    // The last scene may save as it leaves.
    box.replaceChildren();
    forgetSavedData();
    this.#restore(settings);
    box.prepend(this.element);
    this.element.addEventListener('config-request', (event) =>
      this.#adoptPick((event as CustomEvent).detail),
    );
  }

  get #settingNames() {
    return ['lang', ...namesOf(this.exhibit.attributes)];
  }

  /** Anyone can write a link, so only known names are taken from it. */
  #restore(settings: URLSearchParams) {
    const { initial, slots, cssProperties } = this.exhibit;
    for (const name of this.#settingNames) {
      const text = settings.get(name) ?? initial[name];
      if (text !== undefined) this.element.setAttribute(name, text);
    }
    for (const { attribute, isDecoration } of slots) {
      if (isDecoration && settings.get(attribute) === 'none') this.element.setAttribute(attribute, 'none');
    }
    for (const { tag, attributes, element } of this.parts) {
      for (const { name } of attributes) keep(element, name, settings.get(`${tag}.${name}`) ?? '');
    }
    wear(this.#box, {});
    for (const { name } of cssProperties) {
      const text = settings.get(name);
      if (text) this.#box.style.setProperty(name, themeValue(name, text) ?? '');
    }
    this.folderUrl = settings.get('folder') ?? '';
    this.arrange();
    const [, width, height] = settings.get('box')?.match(/^(\d{3,4})x(\d{3,4})$/) ?? [];
    if (width) Object.assign(this.#box.style, { width: `${width}px`, height: `${height}px` });
  }

  /** All that a link can carry. */
  get settings(): URLSearchParams {
    const { initial, slots, naturalSize } = this.exhibit;
    const settings = new URLSearchParams(attributesOf(this.element, this.#settingNames));
    for (const [name, text] of Object.entries(initial)) {
      // Empty means the element's own default.
      if (!settings.has(name)) settings.set(name, '');
      if (settings.get(name) === text) settings.delete(name);
    }
    for (const { attribute } of slots) if (this.isHidden(attribute)) settings.set(attribute, 'none');
    for (const { tag, attributes, element } of this.parts) {
      const own = attributesOf(element, namesOf(attributes));
      for (const [name, text] of Object.entries(own)) settings.set(`${tag}.${name}`, text);
    }
    for (const [name, value] of Object.entries(this.theme)) settings.set(name, value);
    const [box, natural] = [this.boxSize, naturalSize].map(({ width, height }) => `${width}x${height}`);
    if (!this.#hasOwnSize && box !== natural) settings.set('box', box!);
    if (this.folderUrl) settings.set('folder', this.folderUrl);
    return settings;
  }

  /** The standalone files that it needs, by their paths. The language is first, so that no English shows. */
  get scripts(): string[] {
    const language = localeFileFor(this.element.lang);
    return [...(language ? [`locales/${language}.js`] : []), `${this.exhibit.tag}.js`];
  }

  /** The game's name, as its players will see it. */
  get title(): string {
    const { lang, messages } = this.element;
    return messages.title || (translationOf(lang, this.exhibit.tag, 'title') ?? this.exhibit.title);
  }

  get theme() {
    return wornBy(this.#box);
  }

  /** Whether a picture's attribute is `none`. */
  isHidden(attribute: string) {
    return this.element.getAttribute(attribute) === 'none';
  }

  /** The visitor's pictures that the game shows, each with its path in the folder. */
  get pictures() {
    return this.exhibit.slots.flatMap(({ name, attribute }) => {
      const picture = this.album.get(name);
      if (!picture || this.isHidden(attribute)) return [];
      // Named after its slot, since any other name may not survive a zip, a disk or a URL.
      return { ...picture, attribute, path: `images/${name}.${picture.extension}` };
    });
  }

  /** Ends the run, or a new one, so that the result's words and colours can be seen. */
  async showResult() {
    if (this.element.phase === 'ready') await this.element.start?.();
    this.element.end?.();
  }

  /** A pick on the title screen becomes an attribute, so that the controls and the copy have it too. */
  #adoptPick({ attribute, value }: { attribute: string; value: string }) {
    const isRule = this.exhibit.attributes.some(({ name, setting }) => name === attribute && setting?.isRule);
    if (!isRule) return;
    this.element.setAttribute(attribute, value);
    // The picker that has focus is about to go.
    if (this.element.phase === 'ready') this.element.focus();
  }

  get #hasOwnSize() {
    return this.element.matches('[width], [height]');
  }

  /** The size that is asked of the box. This screen may be too small to give it. */
  get boxSize(): Size {
    const { style, offsetWidth, offsetHeight } = this.#box;
    const unset = this.#hasOwnSize ? { width: offsetWidth, height: offsetHeight } : this.exhibit.naturalSize;
    return { width: parseInt(style.width) || unset.width, height: parseInt(style.height) || unset.height };
  }

  /** The size for a frame. It is what was asked for, since this screen may be smaller than the players'. */
  get frameSize(): Size {
    if (!this.#hasOwnSize) return this.boxSize;
    const { width, height, offsetWidth, offsetHeight } = this.element;
    return {
      width: typeof width === 'number' ? width : offsetWidth,
      height: typeof height === 'number' ? height : offsetHeight,
    };
  }

  /** Makes the box a page's full column for an element with a size of its own, and otherwise a size that suits it. */
  #fitBox() {
    const asked = ['width', 'height'].map((name) => this.element.getAttribute(name)).join();
    // Only on a change, so that the visitor can still resize the box.
    if (asked === this.#askedSize) return;
    this.#askedSize = asked;
    const { width, height } = this.exhibit.naturalSize;
    // Low enough to leave the controls in view.
    const suited = { width: `${width}px`, height: `min(${height}px, max(400px, 100svh - 240px))` };
    Object.assign(this.#box.style, this.#hasOwnSize ? { width: '', height: '' } : suited);
    this.#box.classList.toggle('column', this.#hasOwnSize);
  }

  /** Sets what follows from the settings and the album. */
  arrange() {
    this.#fitBox();
    keepApart(this.element);
    keep(this.element, 'dir', directionOf(this.element.lang));
    for (const { name, attribute } of this.exhibit.slots) {
      if (!this.isHidden(attribute)) keep(this.element, attribute, this.album.get(name)?.url);
    }
    keep(
      this.element,
      'id',
      this.parts.map(({ element }) => element.getAttribute('for') ?? '').find(Boolean),
    );
    // A part joins the game once it has an attribute: as its child, or beside it when it has `for`.
    for (const part of this.parts) {
      const parent = part.element.hasAttribute('for') ? this.#box : this.element;
      if (!part.attributes.some(({ name }) => part.element.hasAttribute(name))) part.element.remove();
      else if (part.element.parentNode !== parent) parent.append(part.element);
    }
  }

  /** Says so when the preview is smaller than the copy will be. */
  get sizeNote() {
    const { offsetWidth, offsetHeight } = this.element;
    const { width, height } = this.frameSize;
    const shownHeight = this.#hasOwnSize ? offsetHeight : this.#box.offsetHeight;
    const isCut = offsetWidth < Math.floor(width) || shownHeight < Math.floor(height);
    return isCut ? `Shown at ${offsetWidth} × ${offsetHeight}, to fit here.` : '';
  }

  #partsIn(parent: Element) {
    return this.parts.filter(({ element }) => element.parentNode === parent);
  }

  /** The HTML of the game and of the parts beside it. `size` stands in for the game's `width` and `height`. */
  writeElements(size: Record<string, string> = {}): string[] {
    const { tag, slots } = this.exhibit;
    const write = ({ tag, element, attributes }: Scene['parts'][number]) =>
      writeElement(tag, attributesOf(element, namesOf(attributes)));
    const names = ['id', 'dir', ...this.#settingNames, ...slots.map(({ attribute }) => attribute)];
    const own = {
      ...attributesOf(
        this.element,
        names.filter((name) => name !== 'width' && name !== 'height'),
      ),
      ...Object.fromEntries(this.pictures.map(({ attribute, path }) => [attribute, path])),
      ...size,
    };
    return [
      writeElement(tag, own, this.#partsIn(this.element).map(write)),
      ...this.#partsIn(this.#box).map(write),
    ];
  }

  /** The HTML that gives what is on screen, in a page of the host's own. */
  get html() {
    // Without a size of its own the element fills the box, which the copy will not have.
    const { width, height } = this.boxSize;
    const size = this.#hasOwnSize
      ? attributesOf(this.element, ['width', 'height'])
      : { width: `${width}`, height: `${height}` };
    const tags = [this.exhibit.tag, ...this.#partsIn(this.#box).map(({ tag }) => tag)];
    return writeEmbed(tags, this.writeElements(size), this.theme, this.scripts);
  }
}
