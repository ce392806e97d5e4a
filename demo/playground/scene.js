import { make } from '../common/dom.js';
import { writeElement, writeEmbed } from '../common/markup.js';
import { wornBy } from '../common/themes.js';
import { forgetSavedData, keepApart, textOf } from './storage.js';

const attributesOf = (element, names) =>
  Object.fromEntries(names.map((name) => [name, textOf(element, name)]).filter(([, text]) => text !== null));

/** The live element and its parts. Their attributes are the playground's only state. */
export class Scene {
  #exhibit;
  #box;
  #askedSize;

  constructor(exhibit, box) {
    this.#exhibit = exhibit;
    this.#box = box;
    this.element = make(exhibit.tag, exhibit.initial);
    this.parts = exhibit.parts.map((description) => ({ ...description, element: make(description.tag) }));
    // The last scene may save as it leaves.
    box.replaceChildren();
    forgetSavedData();
    keepApart(this.element);
    box.append(this.element);
    this.element.addEventListener('config-request', ({ detail }) => this.#adoptPick(detail));
  }

  /** A pick on the title screen becomes an attribute, so that the controls and the copy have it too. */
  #adoptPick({ attribute, value }) {
    const isRule = this.#exhibit.attributes.some(({ name, setting }) => name === attribute && setting.isRule);
    if (!isRule) return;
    this.element.setAttribute(attribute, value);
    // The picker that has focus is about to go.
    if (this.element.phase === 'ready') this.element.focus();
  }

  get hasOwnSize() {
    return this.element.matches('[width], [height]');
  }

  /** Makes the box a page's full column for an element with a size of its own, and otherwise a size that suits it. */
  #fitBox() {
    const asked = ['width', 'height'].map((name) => this.element.getAttribute(name)).join();
    // Only on a change, so that the visitor can still resize the box.
    if (asked === this.#askedSize) return;
    this.#askedSize = asked;
    const [width, height] = this.#exhibit.size;
    const suited = { width: `${width}px`, height: `${Math.min(height, innerHeight - 40)}px` };
    Object.assign(this.#box.style, this.hasOwnSize ? { width: '', height: '' } : suited);
    this.#box.classList.toggle('column', this.hasOwnSize);
  }

  /** A part joins the game once it has an attribute: as its child, or beside it when it has `for`. */
  arrange() {
    this.#fitBox();
    keepApart(this.element);
    const id = this.parts.map(({ element }) => element.getAttribute('for')).find(Boolean);
    if (!id) this.element.removeAttribute('id');
    else if (id !== this.element.id) this.element.id = id;
    for (const part of this.parts) {
      const parent = part.element.hasAttribute('for') ? this.#box : this.element;
      if (!part.attributes.some(({ name }) => part.element.hasAttribute(name))) part.element.remove();
      else if (part.element.parentNode !== parent) parent.append(part.element);
    }
  }

  /** Says so when the box is too narrow for the size that was set. */
  get sizeNote() {
    const { width, offsetWidth, offsetHeight } = this.element;
    const isCut = typeof width === 'number' && offsetWidth < Math.floor(width);
    return isCut ? `Shown at ${offsetWidth} × ${offsetHeight}, since it is never wider than its box.` : '';
  }

  /** The HTML that gives what is on screen. */
  get html() {
    const { tag, attributes } = this.#exhibit;
    const namesOf = (list) => list.map(({ name }) => name);
    const partsIn = (parent) => this.parts.filter(({ element }) => element.parentNode === parent);
    const write = (part) => writeElement(part.tag, attributesOf(part.element, namesOf(part.attributes)));

    const own = attributesOf(this.element, ['id', ...namesOf(attributes)]);
    // Without a size of its own the element fills the box, which the copy will not have.
    if (!this.hasOwnSize) {
      Object.assign(own, { width: `${this.element.offsetWidth}`, height: `${this.element.offsetHeight}` });
    }
    const outside = partsIn(this.#box);
    return writeEmbed(
      [tag, ...outside.map((part) => part.tag)],
      [writeElement(tag, own, partsIn(this.element).map(write)), ...outside.map(write)],
      wornBy(this.#box),
    );
  }
}
