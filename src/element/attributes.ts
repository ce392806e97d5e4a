// Attributes are the only copy of what a host has set. Properties write to them, and are read from them.
import { defaultsOf, readValues, type Problem, type SettingTable, type ValuesOf } from '../core/settings.js';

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
 * Writes a property's value to its attribute. Frameworks mix the two: Vue clears a number by setting the property
 * to 0 and then removing the attribute.
 */
export function reflect(element: Element, attribute: string, value: unknown): void {
  if (value === null || value === undefined || value === false) element.removeAttribute(attribute);
  else element.setAttribute(attribute, textOf(value));
}

/** The text of each attribute, by property name. */
export type AttributeTexts = Record<string, string | undefined>;

/** Reads a table's attributes, each from the first element that has it. */
export function readTexts(table: SettingTable, sources: Element[]): AttributeTexts {
  const texts: AttributeTexts = {};
  for (const [name, { kind }] of Object.entries(table)) {
    const attribute = toAttribute(name);
    const text =
      sources.find((source) => source.hasAttribute(attribute))?.getAttribute(attribute) ?? undefined;
    // React 18, Vue and Svelte write the `false` of `condition && value` as text.
    texts[name] = text === 'false' && kind !== 'boolean' ? '' : text;
  }
  return texts;
}

export interface ParsedAttributes<Table extends SettingTable> {
  /** Every value, with the default where the attribute is unset or unusable. */
  values: ValuesOf<Table>;
  /** The names of those that are set and usable. */
  set: string[];
  problems: Problem[];
}

export function parseAttributes<Table extends SettingTable>(
  table: Table,
  sources: Element[],
): ParsedAttributes<Table> {
  const { values, problems } = readValues(table, readTexts(table, sources), toAttribute);
  return {
    values: { ...defaultsOf(table), ...values } as ValuesOf<Table>,
    set: Object.keys(values),
    problems,
  };
}
