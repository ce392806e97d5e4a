import { make } from '../common/dom.js';
import { inWords, type Attribute, type Setting } from './catalogue.js';
import { giveWay } from './chances.js';
import {
  fold,
  follow,
  gather,
  makeField,
  makeProblem,
  makeTextInput,
  type Control,
  type GameError,
} from './field.js';
import type { Scene } from './scene.js';
import { scaleOf } from './slider.js';
import { textOf } from './storage.js';

type Write = (text: string | null) => void;

interface Inputs {
  inputs: [HTMLElement, ...HTMLElement[]];
  /** Takes the attribute's text and the property's value. */
  show(text: string | null, value: unknown): void;
}

/** For names that say too little, where the game has no text for them. */
const LABELS: Record<string, string> = {
  assists: 'Let the player slow the game, or tap to aim',
  autostart: 'Start by itself',
  for: 'Outside the game with this id',
  'key-map': 'Other keys',
  locked: 'Lock the game, and say',
  messages: 'All texts, as JSON',
  'no-storage': 'Save no scores',
  pad: 'Touch buttons',
};

function checkbox(write: Write): Inputs {
  const input = make('input', { type: 'checkbox' });
  input.addEventListener('change', () => write(input.checked ? '' : null));
  return { inputs: [input], show: (_, value) => (input.checked = Boolean(value)) };
}

function menu(write: Write, options: string[], unset: string): Inputs {
  const choices = options.map((word) => new Option(inWords(word), word));
  const input = make('select', {}, new Option(unset, ''), ...choices);
  input.addEventListener('change', () => write(input.value || null));
  return { inputs: [input], show: (text, value) => (input.value = text ? String(value) : '') };
}

function textBox(write: Write, format: (value: number) => string = String): Inputs {
  const input = makeTextInput();
  // Not on every keystroke: half a value would be reported as an error.
  input.addEventListener('change', () => write(input.value.trim() || null));
  const showText = follow(input);
  function show(text: string | null, value: unknown) {
    showText(text ?? '');
    if (typeof value === 'number') input.placeholder = format(value);
    else input.placeholder = typeof value === 'string' ? value : '';
  }
  return { inputs: [input], show };
}

function textBoxWithSlider(write: Write, label: string, setting: Setting): Inputs {
  const scale = scaleOf(setting);
  const box = textBox(write, scale.write);
  const slider = make('input', { type: 'range', max: `${scale.steps}`, 'aria-label': label });
  const slid = () => scale.valueAt(slider.valueAsNumber);
  slider.addEventListener('input', () => write(scale.write(slid())));
  function show(text: string | null, value: unknown) {
    box.show(text, value);
    const isSet = typeof value === 'number';
    // Neighbouring positions can round to one value, and the arrow keys must still get past them.
    if (value !== slid()) slider.valueAsNumber = isSet ? scale.positionOf(value) : 0;
    slider.ariaValueText = isSet ? scale.write(value) : 'not set';
  }
  return { inputs: [...box.inputs, slider], show };
}

function chooseInputs({ type, setting }: Attribute, label: string, write: Write): Inputs {
  if (type.text === 'boolean') return checkbox(write);
  if (type.text.startsWith("'")) {
    // The HUD and the overlay have no settings table, so their keywords come from the type.
    const options = setting?.options ?? type.text.match(/[\w-]+/g)!;
    return menu(write, options, setting?.isRule ? 'Player picks' : 'Default');
  }
  return setting?.max === undefined ? textBox(write) : textBoxWithSlider(write, label, setting);
}

/** A field for one of an element's `attributes`. */
function makeAttributeControl(
  element: Element,
  attribute: Attribute,
  attributes: Attribute[],
  label: string,
) {
  const { name, fieldName, summary, description, setting } = attribute;
  const fellows = attributes
    .filter((other) => other !== attribute && setting?.group && other.setting?.group === setting.group)
    .map((other) => other.name);
  // Only free text needs to be told what it accepts.
  const help = summary && setting?.kind !== 'text' ? summary : description;
  const { inputs, show } = chooseInputs(attribute, label, (text) => {
    if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
    giveWay(element, name, fellows);
  });
  const field = makeField({ id: `${element.localName}-${name}`, label, help, name }, ...inputs);
  const problem = makeProblem();
  const caution = make('p', { class: 'note caution' });
  field.append(problem, caution);

  // A group's error is reported on one member, and can be corrected on any.
  const judged = () => JSON.stringify([name, ...fellows].map((member) => element.getAttribute(member)));
  let refused: string | undefined;
  function report({ attribute, message }: GameError) {
    if (attribute !== name) return;
    refused = judged();
    problem.textContent = message;
  }

  function refresh() {
    const text = textOf(element, name);
    const isDaily = Reflect.get(element, 'mode') === 'daily';
    const isIgnored = text !== null && setting?.isRule && name !== 'mode' && isDaily;
    caution.textContent = isIgnored ? 'Daily ignores this.' : '';
    if (judged() !== refused) problem.textContent = '';
    field.classList.toggle('set', text !== null);
    show(text, Reflect.get(element, fieldName));
  }
  return { field, refresh, report };
}

/** The rules, and folded beneath them all other attributes of the game and of its parts. */
export function makeRulesPanel({ exhibit, element, parts }: Scene): Control {
  const labelOf = (name: string) => exhibit.messages[`setting.${name}`] ?? LABELS[name] ?? inWords(name);
  const controlsOf = (owner: Element, list: Attribute[]) =>
    list.map((attribute) => makeAttributeControl(owner, attribute, list, labelOf(attribute.name)));
  const rules = exhibit.attributes.filter(({ setting }) => setting?.isRule);
  // The site's address is asked for with the download.
  const options = exhibit.attributes.filter((one) => !rules.includes(one) && one.name !== 'post-to');
  if (rules.length === 0) return gather(make('div'), controlsOf(element, options));

  const intro = make('p', { class: 'intro note' }, 'A changed rule applies from the next press of Play.');
  return gather(make('div', {}, intro), [
    ...controlsOf(element, rules),
    fold('More options', controlsOf(element, options)),
    ...parts.map((part) => fold(part.title, controlsOf(part.element, part.attributes))),
  ]);
}
