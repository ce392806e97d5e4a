import { makeChoice } from './dom.js';

/** @type {Record<string, Record<string, string>>} */
const THEMES = {
  Original: {},
  Candy: { '--game-background': '#f58f9b', '--game-accent': '#b0235a', '--game-text': '#4a1830' },
  Mint: { '--game-background': '#3fc7b4', '--game-accent': '#ff8a4c', '--game-text': '#0f3d3a' },
  Grape: { '--game-background': '#9a6bff', '--game-accent': '#8ff0c8', '--game-panel': '#f3eeff' },
};

/**
 * A radio button for each theme. Calls back with the chosen one's custom properties.
 * @param {(properties: Record<string, string>) => void} onChoose
 */
export const makeThemeChoices = (onChoose) =>
  Object.entries(THEMES).map(([name, properties], index) => {
    const choice = makeChoice('theme', name, index === 0, () => onChoose(properties));
    choice.classList.add('swatch');
    wear(choice, properties);
    return choice;
  });

/**
 * Replaces an element's own `--game-*` properties.
 * @param {HTMLElement} element
 * @param {Record<string, string>} properties
 */
export function wear(element, properties) {
  for (const name of Object.keys(wornBy(element))) element.style.removeProperty(name);
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
}

/** @param {HTMLElement} element */
export const wornBy = ({ style }) =>
  Object.fromEntries(
    [...style]
      .filter((name) => name.startsWith('--game-'))
      .map((name) => [name, style.getPropertyValue(name)]),
  );
