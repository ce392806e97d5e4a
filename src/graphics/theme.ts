function addProbe(parent: Element, color: string): Element {
  const probe = parent.appendChild(document.createElement('i'));
  probe.style.color = color;
  return probe;
}

/**
 * Brings custom properties to the canvas. Each colour is set on a hidden probe, which resolves any CSS
 * syntax, and whose transition tells of a change without polling.
 */
export class Theme {
  readonly probes = document.createElement('div');
  readonly #names: string[];

  constructor(colors: Record<string, string>, onChange: () => void) {
    this.#names = Object.keys(colors);
    this.probes.className = 'probes';
    for (const name of this.#names) {
      // A property that is unset, or is no colour, leaves the probe to inherit the default.
      addProbe(addProbe(this.probes, colors[name]!), `var(--game-${name})`);
    }
    this.probes.addEventListener('transitionend', onChange);
  }

  read(): { colors: Record<string, string>; font: string } {
    const colorOf = (index: number) => getComputedStyle(this.probes.children[index]!.children[0]!).color;
    return {
      colors: Object.fromEntries(this.#names.map((name, index) => [name, colorOf(index)])),
      font: getComputedStyle(this.probes).fontFamily,
    };
  }
}
