/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * The first match, which the page is known to have.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {Found}
 */
export function find(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {Found} */ (found);
}

/**
 * A radio button in the shape of a pill.
 * @param {string} group
 * @param {string} label
 * @param {boolean} checked
 * @param {() => void} onChoose
 */
export function makeChoice(group, label, checked, onChoose) {
  const input = make('input', { type: 'radio', name: group, value: label });
  input.checked = checked;
  input.addEventListener('change', onChoose);
  return make('label', { class: 'choice' }, input, label);
}
