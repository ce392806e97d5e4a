// The shape of custom-elements.json, as far as this package fills it in.

/** @typedef {{ name: string, description: string, default?: string }} Named */
/** @typedef {Named & { type: { text: string } }} Typed */
/** @typedef {Typed & { fieldName?: string, summary?: string }} Attribute */
/** @typedef {Typed & { kind: 'field', readonly?: boolean, attribute?: string, reflects?: boolean }} Field */
/** @typedef {{ name: string, optional?: boolean }} Parameter */
/** @typedef {Named & { kind: 'method', parameters?: Parameter[], return: Pick<Typed, 'type'> }} Method */

/**
 * @typedef {object} Element
 * @property {string} name
 * @property {string} tagName
 * @property {string} description
 * @property {{ width: number, height: number }} [naturalSize]
 * @property {Attribute[]} attributes
 * @property {(Field | Method)[]} members
 * @property {Typed[]} events
 * @property {Named[]} slots
 * @property {Named[]} cssParts
 * @property {Named[]} cssProperties
 * @property {Record<string, string>} [messages]
 */

/** @typedef {{ modules: { path: string, declarations: Element[] }[] }} Manifest */

/**
 * The custom elements that a manifest declares.
 * @param {Manifest} manifest
 */
export const elementsOf = (manifest) => manifest.modules.flatMap((module) => module.declarations);
