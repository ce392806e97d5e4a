import type { SettingTable } from '../core/settings.js';

export const toAttribute = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export const toProperty = (attribute: string): string =>
  attribute.toLowerCase().replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The words of a list attribute. Commas may separate them too. */
export const wordsOf = (list: string | null): string[] => list?.toLowerCase().match(/[^\s,]+/g) ?? [];

function textOf(value: unknown): string {
  if (value instanceof URL) return value.href;
  try {
    return typeof value === 'object' ? JSON.stringify(value) : String(value);
  } catch {
    // Circular data still becomes text, to be reported like any other bad value.
    return '[object]';
  }
}

/**
 * Writes a property's value to its attribute, which is the only copy. Frameworks mix the two: Vue
 * clears a number by setting the property to 0 and then removing the attribute.
 */
export function reflect(element: Element, attribute: string, value: unknown, isBoolean = false): void {
  if (value === null || value === undefined || value === false) element.removeAttribute(attribute);
  else element.setAttribute(attribute, isBoolean && value === true ? '' : textOf(value));
}

/** Gives a class a property for each setting, which writes the attribute and reads through `read`. */
export function defineProperties<Host extends Element>(
  prototype: Host,
  table: SettingTable,
  read: (host: Host, name: string) => unknown,
): void {
  for (const [name, { kind }] of Object.entries(table)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Host) {
        return read(this, name);
      },
      set(this: Host, value: unknown) {
        reflect(this, toAttribute(name), value, kind === 'boolean');
      },
    });
  }
}

/** The text of each setting's attribute, from the first element that has it. */
export function readAttributes(table: SettingTable, sources: Element[]): Record<string, string | undefined> {
  const read = (attribute: string) =>
    sources.find((source) => source.hasAttribute(attribute))?.getAttribute(attribute);
  return Object.fromEntries(
    Object.entries(table).map(([name, { kind }]) => {
      const text = read(toAttribute(name)) ?? undefined;
      // React 18, Vue and Svelte write the `false` of `condition && value` as text.
      return [name, text === 'false' && kind !== 'boolean' ? '' : text];
    }),
  );
}

/** Hands over properties that were set before the tag was defined, and so hide the class's own. */
export function upgradeProperties(element: Element, names: string[]): void {
  for (const name of names.filter((name) => Object.hasOwn(element, name))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
