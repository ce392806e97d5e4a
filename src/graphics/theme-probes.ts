import type { Theme } from './frame.js';

function addProbe(parent: Element, color: string): Element {
  const probe = parent.appendChild(document.createElement('i'));
  probe.style.caretColor = color;
  return probe;
}

/**
 * Brings custom properties to the canvas. Each colour is set on a hidden probe, which resolves any CSS
 * syntax, and whose transition tells of a change without polling. It is the caret's colour, because dark-mode
 * tools rewrite those of text and backgrounds.
 */
export class ThemeProbes {
  readonly element = document.createElement('div');
  readonly #probes = new Map<string, Element>();

  /** `colors` has the default of each `--game-<name>`. */
  constructor(colors: Record<string, string>, onChange: () => void) {
    this.element.className = 'probes';
    for (const [name, fallback] of Object.entries(colors)) {
      // A property that is unset, or is no colour, leaves the probe to inherit the default.
      this.#probes.set(name, addProbe(addProbe(this.element, fallback), `var(--game-${name})`));
    }
    this.element.addEventListener('transitionend', onChange);
  }

  read(): Pick<Theme, 'colors' | 'font'> {
    const colors = [...this.#probes].map(([name, probe]) => [name, getComputedStyle(probe).caretColor]);
    return { colors: Object.fromEntries(colors), font: getComputedStyle(this.element).fontFamily };
  }
}
