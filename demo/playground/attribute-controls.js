import { make } from '../common/dom.js';
import { giveWay } from './chances.js';
import { makeField, makeTextInput } from './field.js';
import { scaleOf } from './slider.js';
import { textOf } from './storage.js';

// Each kind of control returns its inputs, and `show`, which takes the attribute's text and the property's value.

function checkbox(write) {
  const input = make('input', { type: 'checkbox' });
  input.addEventListener('change', () => write(input.checked ? '' : null));
  return { inputs: [input], show: (text, value) => (input.checked = value) };
}

function menu(write, options) {
  const input = make('select', {}, new Option('not set', ''), ...options.map((word) => new Option(word)));
  input.addEventListener('change', () => write(input.value || null));
  return { inputs: [input], show: (text) => (input.value = text ?? '') };
}

function textBox(write, format = String) {
  const input = makeTextInput();
  // Not on every keystroke: half a value would be reported as an error.
  input.addEventListener('change', () => write(input.value.trim() || null));
  let shown;
  function show(text, value) {
    // Whatever is being typed stays until the attribute itself changes.
    if (text !== shown) input.value = (shown = text) ?? '';
    input.placeholder = /string|number/.test(typeof value) ? format(value) : '';
  }
  return { inputs: [input], show };
}

function textBoxWithSlider(write, name, setting) {
  const scale = scaleOf(setting);
  const box = textBox(write, scale.write);
  const slider = make('input', { type: 'range', max: scale.steps, 'aria-label': name });
  const slid = () => scale.valueAt(slider.valueAsNumber);
  slider.addEventListener('input', () => write(scale.write(slid())));
  function show(text, value) {
    box.show(text, value);
    // Neighbouring positions can round to one value, and the arrow keys must still get past them.
    if (value !== slid()) slider.value = scale.positionOf(value ?? setting.min);
    slider.ariaValueText = value === null ? 'not set' : scale.write(value);
  }
  return { inputs: [...box.inputs, slider], show };
}

function chooseControl({ name, type, setting }, write) {
  if (type.text === 'boolean') return checkbox(write);
  // The HUD and the overlay have no settings table, so their keywords come from the type.
  if (type.text.startsWith("'")) return menu(write, setting?.options ?? type.text.match(/[\w-]+/g));
  return setting?.max === undefined ? textBox(write) : textBoxWithSlider(write, name, setting);
}

/**
 * A field for one of an element's `attributes`. `refresh` brings it up to date with the element, and `report` takes
 * the detail of any `game-error`.
 */
export function makeAttributeControl(element, attribute, attributes) {
  const { name, fieldName, summary, description, setting } = attribute;
  const fellows = attributes
    .filter((other) => other !== attribute && setting?.group && other.setting.group === setting.group)
    .map((other) => other.name);
  // Only free text needs to be told what it accepts.
  const help = !setting || setting.kind === 'text' ? description : summary;
  const problem = make('p', { class: 'problem', role: 'alert' });
  const { inputs, show } = chooseControl(attribute, (text) => {
    if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
    giveWay(element, name, fellows);
  });
  const field = makeField(`${element.localName}-${name}`, name, help, inputs);
  const caution = make('p', { class: 'note caution' });
  field.append(problem, caution);

  // A group's error is reported on one member, and can be corrected on any.
  const judged = () => JSON.stringify([name, ...fellows].map((member) => element.getAttribute(member)));
  let refused;
  function report({ attribute, message }) {
    if (attribute !== name) return;
    refused = judged();
    problem.textContent = message;
  }

  function refresh() {
    const text = textOf(element, name);
    const isIgnored = text !== null && setting?.isRule && name !== 'mode' && element.mode === 'daily';
    caution.textContent = isIgnored ? 'Daily ignores this.' : '';
    if (judged() !== refused) problem.textContent = '';
    field.classList.toggle('set', text !== null);
    show(text, element[fieldName]);
  }
  return { field, refresh, report };
}
