import { make } from '../common/dom.js';
import { makeThemeChoices, wear, wornBy } from '../common/themes.js';
import { inWords, type CssProperty } from './catalogue.js';
import { fold, follow, gather, makeField, makeProblem, makeTextInput, type Control } from './field.js';
import { isFont, themeValue } from './theme.js';

/** Those that make a brand, in the order shown. */
const FIRST = ['accent', 'background', 'panel', 'text', 'font'].map((name) => `--game-${name}`);

/** A colour input takes six hex digits only, which is how a canvas writes any opaque colour. */
function longHex(color: string) {
  const context = make('canvas').getContext('2d')!;
  context.fillStyle = color;
  return context.fillStyle.startsWith('#') ? context.fillStyle : '#000000';
}

function makePropertyControl(box: HTMLElement, property: CssProperty): Control {
  const { name, description, default: fallback } = property;
  const label = inWords(name.replace('--game-', ''));
  const input = makeTextInput();
  const picker = make('input', { type: 'color', 'aria-label': `${label}: pick a colour` });
  const problem = makeProblem();
  const help = isFont(name) ? 'Only a font that is on the player’s device will show.' : description;
  const field = makeField(
    { id: `property${name}`, label, help, name },
    input,
    ...(isFont(name) ? [] : [picker]),
  );
  if (isFont(name)) input.setAttribute('list', 'fonts');
  else field.classList.add('colour');
  field.append(problem);
  input.placeholder = fallback ?? 'Automatic';

  picker.addEventListener('input', () => box.style.setProperty(name, picker.value));
  input.addEventListener('change', () => {
    const text = input.value.trim();
    const value = text && themeValue(name, text);
    const expected = isFont(name) ? 'a font, such as Georgia' : 'a colour, such as #e30613 or navy';
    problem.textContent = value === undefined ? `“${text}” is not ${expected}.` : '';
    if (value !== undefined) box.style.setProperty(name, value);
  });

  const showText = follow(input);
  let shown: string | undefined;
  function refresh() {
    const value = box.style.getPropertyValue(name);
    if (value === shown) return;
    shown = value;
    showText(value);
    problem.textContent = '';
    field.classList.toggle('set', value !== '');
    if (!isFont(name)) picker.value = longHex(value || fallback || '#2b2150');
  }
  return { field, refresh };
}

function makeThemesControl(box: HTMLElement): Control {
  const choices = makeThemeChoices((theme) => wear(box, theme));
  const field = make('div', { class: 'row themes', role: 'radiogroup', 'aria-label': 'Theme' }, ...choices);
  const themeOf = (element: HTMLElement) => Object.entries(wornBy(element)).sort().join();
  function refresh() {
    for (const choice of choices) choice.querySelector('input')!.checked = themeOf(choice) === themeOf(box);
  }
  return { field, refresh };
}

/** Ready-made themes, and a field for each custom property. They are set on the box, so that parts inherit them. */
export function makeColoursPanel(box: HTMLElement, cssProperties: CssProperty[]): Control {
  const controlsOf = (list: CssProperty[]) => list.map((property) => makePropertyControl(box, property));
  return gather(make('div'), [
    makeThemesControl(box),
    ...controlsOf(FIRST.flatMap((first) => cssProperties.filter(({ name }) => name === first))),
    fold('More colours', controlsOf(cssProperties.filter(({ name }) => !FIRST.includes(name)))),
  ]);
}
