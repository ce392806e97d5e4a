/** Makes an element. Strings among the children become text, never markup. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A radio button in the shape of a pill. */
export function makeChoice(group, label, checked, onChoose) {
  const input = make('input', { type: 'radio', name: group, value: label });
  input.checked = checked;
  input.addEventListener('change', onChoose);
  return make('label', { class: 'choice' }, input, label);
}
