import { make } from '../../common/dom.js';
import { fold, follow, gather, makeField, say, type Control } from '../field.js';
import type { Scene } from '../scene.js';
import { loadLanguage, localeFileFor, nameOf, OTHERS, SHIPPED, translationOf } from './languages.js';

/** The texts that every player sees, with where they see them. */
const FIRST: Record<string, string> = {
  title: 'The game’s name, on the title screen and the browser’s tab. A logo takes its place on the screen.',
  play: 'The button that starts the game.',
  hint: 'Shown to a new player.',
  'hint.keys': 'Shown beneath that, for a keyboard.',
  score: '',
  best: 'The best score.',
  'over.health': 'The result’s heading, after losing.',
  'over.time': 'The result’s heading, when time runs out.',
  'new-best': '',
  'play-again': '',
};

/** The other texts are folded under the first of these that matches their key. */
const FOLDS: [string, RegExp][] = [
  ['Read aloud by screen readers', /^(announce\.|(\w+\.)?instructions)/],
  ['Achievements', /^(achievement|goal\.|earned$)/],
  ['Names of settings', /^(setting|unit|difficulty|mode)\./],
  ['Other texts on screen', /./],
];

const blanksOf = (text: string): string[] => text.match(/{\w+}/g) ?? [];

const isReady = (language: string) => language === 'en' || localeFileFor(language) !== undefined;

/** `onLoad` is called when a language's texts have arrived. */
function makeLanguageControl(element: HTMLElement, onLoad: () => void): Control {
  const groupOf = (label: string, languages: string[]) => {
    const options = languages.map((language) => new Option(nameOf(language), language));
    return make('optgroup', { label }, ...options.sort((a, b) => a.text.localeCompare(b.text, 'en')));
  };
  // A link may name a language that is not listed.
  const languages = [...new Set([...SHIPPED, ...OTHERS, element.lang || 'en'])];
  const others = languages.filter((language) => !isReady(language));
  const input = make(
    'select',
    {},
    groupOf('Ready to use', languages.filter(isReady)),
    groupOf('You write the texts', others),
  );
  input.addEventListener('change', () => {
    if (input.value === 'en') element.removeAttribute('lang');
    else element.lang = input.value;
  });
  const help =
    'The translations are model-made, and no native speaker has read them. You can replace any text below.';
  const field = makeField({ id: 'language', label: 'Language', help, name: 'lang' }, input);
  const caution = field.appendChild(make('p', { class: 'note caution', role: 'status' }));
  let asked: string | undefined;
  async function load(language: string) {
    asked = language;
    say(caution, isReady(language) ? '' : 'The texts stay in English until you write yours below.');
    try {
      await loadLanguage(language);
      onLoad();
    } catch {
      if (asked === language)
        say(caution, 'This language could not be loaded. Reload the page to try again.');
    }
  }
  function refresh() {
    input.value = element.lang || 'en';
    field.classList.toggle('set', element.lang !== '');
    if (asked !== input.value) void load(input.value);
  }
  return { field, refresh };
}

function makeTextControl({ element, exhibit }: Scene, key: string, original: string): Control {
  const input = make('input', { type: 'text', autocomplete: 'off', dir: 'auto' });
  input.addEventListener('input', () => {
    const texts = Object.entries({ ...element.messages, [key]: input.value });
    // Another key's text may be empty on purpose.
    const kept = texts.filter(([name, text]) => name !== key || text.trim());
    if (kept.length > 0) element.setAttribute('messages', JSON.stringify(Object.fromEntries(kept)));
    else element.removeAttribute('messages');
  });
  const blanks = blanksOf(original);
  const help = blanks.length > 0 ? `The game fills in ${blanks.join(' and ')}.` : (FIRST[key] ?? '');
  const field = makeField({ id: `text-${key}`, label: original, help, name: key }, input);
  const caution = field.appendChild(make('p', { class: 'note caution' }));
  const showText = follow(input);
  function refresh() {
    const text = element.messages[key];
    showText(text ?? '');
    input.placeholder = translationOf(element.lang, exhibit.tag, key) ?? original;
    field.classList.toggle('set', text !== undefined);
    const missing = text ? blanks.filter((blank) => !text.includes(blank)) : [];
    say(caution, missing.length > 0 ? `Your text leaves out ${missing.join(' and ')}.` : '');
  }
  return { field, refresh };
}

/** The language, and a field for each text. An empty field leaves the game's own. */
export function makeWordsPanel(scene: Scene, onChange: () => void): Control {
  const { messages } = scene.exhibit;
  const controlsOf = (keys: string[]) => keys.map((key) => makeTextControl(scene, key, messages[key]!));
  const rest = Object.keys(messages).filter((key) => !(key in FIRST));
  const foldOf = (key: string) => FOLDS.find(([, pattern]) => pattern.test(key))![0];
  return gather(make('div', { class: 'words' }), [
    makeLanguageControl(scene.element, onChange),
    ...controlsOf(Object.keys(FIRST).filter((key) => key in messages)),
    ...FOLDS.map(([title]) => fold(title, controlsOf(rest.filter((key) => foldOf(key) === title)))).reverse(),
  ]);
}
