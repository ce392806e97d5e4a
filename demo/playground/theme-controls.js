import { make } from '../common/dom.js';
import { makeThemeChoices, wear } from '../common/themes.js';
import { makeField, makeTextInput } from './field.js';

/** A colour input takes six digits only. */
const longHex = (color) => color.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

function makePropertyControl(box, { name, description, default: fallback }) {
  const isColor = fallback?.startsWith('#');
  const input = isColor ? make('input', { type: 'color' }) : makeTextInput();
  input.addEventListener(isColor ? 'input' : 'change', () => box.style.setProperty(name, input.value));
  const field = makeField(`property${name}`, name, description, [input]);
  let shown;
  function refresh() {
    const value = box.style.getPropertyValue(name);
    field.classList.toggle('set', value !== '');
    if (value !== shown) input.value = (shown = value) || (isColor ? longHex(fallback) : '');
  }
  return { field, refresh };
}

/** Ready-made themes, and a field for each custom property. They are set on the box, so that parts inherit them. */
export function makeThemeControls(box, cssProperties) {
  const choices = makeThemeChoices((theme) => wear(box, theme));
  const field = make('div', { class: 'row themes', role: 'radiogroup', 'aria-label': 'Theme' }, ...choices);
  return [{ field }, ...cssProperties.map((property) => makePropertyControl(box, property))];
}
