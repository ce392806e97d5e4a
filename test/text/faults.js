// Finds text that is in the wrong language, runs the wrong way or does not fit.
import { descendants, isShown } from '../support/game.js';
import { isInSight, layoutFaults } from '../support/layout.js';

const SPOKEN = ['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'];
/** Names that are the same in every language. */
const NAMES = ['CC', 'BY', 'SA', 'Tab'];

/** Japanese and Chinese break between letters. */
const BREAKS_ANYWHERE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}].* is broken$/u;

const latinWordsOf = (text) => text.match(/\p{sc=Latin}{2,}/gu) ?? [];

const ownTextsOf = (element) => [...element.childNodes].filter((node) => node instanceof Text);

/** The texts of a language that the page has loaded, by section. */
export const sectionsOf = (language) =>
  document[Symbol.for('sling-shooter.locales')].find((locale) => locale.language === language).sections;

/** The Latin words in some texts that the language's own script does not hold. */
function foreignWords(texts, language) {
  const own = Object.values(sectionsOf(language)).flatMap(Object.values);
  const known = new Set([...NAMES, ...latinWordsOf(own.join(' ').replace(/{\w+}/g, ''))]);
  return latinWordsOf(texts.join(' '))
    .filter((word) => !known.has(word))
    .map((word) => `"${word}" is not translated`);
}

function* misplacedTexts(element, root) {
  const range = document.createRange();
  for (const text of ownTextsOf(element).filter(({ data }) => /\p{L}/u.test(data))) {
    const name = `"${text.data.trim()}"`;
    if (/\p{sc=Arabic}/u.test(text.data) && getComputedStyle(element).direction !== 'rtl')
      yield `${name} runs from the left`;
    // What only a screen reader gets is a pixel wide.
    if (!isInSight(element, root) || element.offsetWidth <= 1) continue;
    range.selectNode(text);
    const { display } = getComputedStyle(element);
    if (
      display !== 'inline' &&
      range.getBoundingClientRect().width > element.getBoundingClientRect().width + 1
    )
      yield `${name} is wider than its box`;
  }
}

/** A sentence for each fault in what a game or a lobby now shows or says. */
export function textFaults(root, language) {
  const elements = descendants(root).filter((element) => isShown(element) && element.localName !== 'style');
  const texts = elements.flatMap((element) => [
    ...ownTextsOf(element).map(({ data }) => data),
    ...SPOKEN.map((name) => element.getAttribute(name) ?? ''),
  ]);
  return [
    ...foreignWords(texts, language),
    ...elements.flatMap((element) => [...misplacedTexts(element, root)]),
    ...('snapshot' in root ? layoutFaults(root) : []).filter((fault) => !BREAKS_ANYWHERE.test(fault)),
  ];
}

/** The same for what `watchCanvasTexts()` has noted. */
export function canvasFaults(painted, language) {
  return painted.flatMap(({ text, direction, fits }) => [
    ...foreignWords([text], language),
    ...(/\p{sc=Arabic}/u.test(text) && direction !== 'rtl' ? [`"${text}" is painted from the left`] : []),
    ...(fits ? [] : [`"${text}" is wider than the canvas`]),
  ]);
}
