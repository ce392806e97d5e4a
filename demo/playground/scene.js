import { make } from '../common/dom.js';
import { writeElement, writeEmbed } from '../common/markup.js';
import { wornBy } from '../common/themes.js';

const attributesOf = (element, names) =>
  Object.fromEntries(
    names.filter((name) => element.hasAttribute(name)).map((name) => [name, element.getAttribute(name)]),
  );

/** The live element and its parts. Their attributes are the playground's only state. */
export class Scene {
  #exhibit;
  #box;

  constructor(exhibit, box) {
    this.#exhibit = exhibit;
    this.#box = box;
    this.element = make(exhibit.tag, exhibit.initial);
    this.parts = exhibit.parts.map((description) => ({ ...description, element: make(description.tag) }));
    box.replaceChildren(this.element);
  }

  /** A part joins the game once it has an attribute: as its child, or beside it when it has `for`. */
  arrange() {
    const id = this.parts.map(({ element }) => element.getAttribute('for')).find(Boolean);
    if (!id) this.element.removeAttribute('id');
    else if (id !== this.element.id) this.element.id = id;
    for (const part of this.parts) {
      const parent = part.element.hasAttribute('for') ? this.#box : this.element;
      if (!part.attributes.some(({ name }) => part.element.hasAttribute(name))) part.element.remove();
      else if (part.element.parentNode !== parent) parent.append(part.element);
    }
  }

  /** The HTML that gives what is on screen. */
  get html() {
    const { tag, attributes } = this.#exhibit;
    const namesOf = (list) => list.map(({ name }) => name);
    const partsIn = (parent) => this.parts.filter(({ element }) => element.parentNode === parent);
    const write = (part) => writeElement(part.tag, attributesOf(part.element, namesOf(part.attributes)));

    const own = attributesOf(this.element, ['id', ...namesOf(attributes)]);
    // Without a size of its own the element fills the box, which the copy will not have.
    if (!('width' in own || 'height' in own)) {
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
