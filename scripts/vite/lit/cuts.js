// What a standalone file leaves out of Lit, quoted from its development sources. White space does not count.
// A text alone removes what it matches, and a pair replaces it. One that ends in … matches each statement or
// class member that starts so. The `Versions` lines pin the releases that these were checked against.

const DEVELOPMENT = [['DEV_MODE = true', 'DEV_MODE = false']];
const POLYFILLS = ['const polyfillSupport =…', 'polyfillSupport?.(…'];

// The host's own Lit may already hold the Trusted Types policy named `lit-html`. Ours is made on first use,
// since a name can be taken only once, and a second copy of a file renders nothing.
const OWN_POLICY = `
  let made;
  const policy = trustedTypes && {
    createHTML: (html) =>
      (made ??= trustedTypes.createPolicy('sling-shooter', { createHTML: (s) => s })).createHTML(html),
  };`;

const LIT_HTML = [
  "(global.litHtmlVersions ??= []).push('3.3.3');",
  ...DEVELOPMENT,
  ...POLYFILLS,
  ['ENABLE_EXTRA_SECURITY_HOOKS = true', 'ENABLE_EXTRA_SECURITY_HOOKS = false'],
  'debugLogEvent &&…',
  'const wrap =…',
  'wrap',
  'export const _$LH =…',
  ['const policy =…', OWN_POLICY],

  // svg, mathml and compiled templates
  'export const svg =…',
  'export const mathml =…',
  ['type === SVG_RESULT', 'false'],
  ['type === MATHML_RESULT', 'false'],
  ["typeof type === 'number'", 'true'],

  // Comments and raw text elements in templates
  ['const textEndRegex =…', 'const textEndRegex = /<\\/?[a-zA-Z][^>\\s]*/g;'],
  ["if (match[COMMENT_START] === '!--')…", 'regex = tagEndRegex;'],
  ['if (regex === doubleQuoteAttrEndRegex ||…', 'regex = tagEndRegex;'],
  ['rawTextEndRegex ?? textEndRegex', 'textEndRegex'],
  'if (rawTextElement.test(node.tagName))…',
  'while ((i = node.data.indexOf(marker…',

  // Directives, with the element parts, the links between parts and the connection tracking that serve them
  'value = resolveDirective(this, value, directiveParent…',
  ['resolveDirective(this, values[valueIndex + i], directiveParent, i)', 'values[valueIndex + i]'],
  ['resolveDirective(this, newListener, directiveParent, 0)', 'newListener'],
  ['directiveParent = this', 'directiveParent'],
  'export const noChange =…',
  ['value !== noChange', 'true'],
  'if (v === noChange)…',
  'if (newListener === noChange)…',
  ['name.startsWith(marker)', 'false'],
  ['templatePart.type === ELEMENT_PART', 'false'],
  'this.type =…',
  'this._$parent =…',
  'this._$disconnectableChildren =…',
  'this.__isConnected =…',
  'this._$notifyConnectionChanged?.(…',
  'get _$isConnected()…',
  'get parentNode()…',
  'get startNode()…',
  'get endNode()…',
  'get tagName()…',
  'setConnected(…',

  'constructor() { super(...arguments); this.type = PROPERTY_PART; }',
  'constructor() { super(...arguments); this.type = BOOLEAN_ATTRIBUTE_PART; }',
  'constructor(element, name, strings, parent, options) { super(…',
  ['part !== undefined', 'true'],
  ['change && !noCommit', 'change'],

  // Listener options, and render options other than the host
  [
    'const shouldRemoveListener =…',
    'const shouldRemoveListener = newListener === nothing && oldListener !== nothing;',
  ],
  ['this.element.removeEventListener(…', 'this.element.removeEventListener(this.name, this);'],
  ['this.element.addEventListener(…', 'this.element.addEventListener(this.name, this);'],
  ['options?.creationScope ?? d', 'd'],
  ['options?.renderBefore ?? container', 'container'],
  ['options?.renderBefore ?? null', 'null'],
];

const REACTIVE_ELEMENT = [
  "(global.reactiveElementVersions ??= []).push('2.1.2');",
  ...DEVELOPMENT,
  ...POLYFILLS,
  'debugLogEvent?.(…',
  'const trustedTypes =…',
  'const emptyStringForBooleanAttribute =…',

  // Reactive properties and static styles
  'import { getCompatibleStyle…',
  "export * from './css-tag.js';",
  'const { is,…',
  'export const defaultConverter =…',
  'export const notEqual =…',
  'const defaultPropertyDeclaration =…',
  'Symbol.metadata ??=…',
  'global.litPropertyMetadata ??=…',
  ['static get observedAttributes()…', 'static get observedAttributes() { return []; }'],
  'static…',
  'ReactiveElement.elementStyles =…',
  'ReactiveElement.shadowRootOptions =…',
  'ReactiveElement[…',
  ['this.constructor.shadowRootOptions', "{ mode: 'open' }"],
  'adoptStyles(…',
  'attributeChangedCallback(…',
  '__saveInstanceProperties()…',
  '__propertyToAttribute(…',
  '_$attributeToProperty(…',
  '_$changeProperty(…',
  'this.__saveInstanceProperties();',
  'this.__instanceProperties =…',
  'this.__reflecting…',
  'this._$changedProperties =…',
  ['this._$changedProperties', 'undefined'],
  'if (name !== undefined)…',
  ['useNewValue = false', 'useNewValue'],
  'if (this.__instanceProperties)…',
  'const elementProperties =…',
  'if (elementProperties.size > 0)…',

  // Controllers, and the hooks other than render() and updated()
  'addController(…',
  'removeController(…',
  'this.__controllers?.…',
  'this.constructor._initializers?.…',
  'enableUpdating(…',
  'scheduleUpdate()…',
  ['this.scheduleUpdate()', 'void this.performUpdate()'],
  'shouldUpdate(…',
  'let shouldUpdate = false;',
  'shouldUpdate =…',
  ['if (shouldUpdate) { this.willUpdate(…', 'this.update();'],
  ['if (shouldUpdate) { this._$didUpdate(…', 'this._$didUpdate();'],
  'willUpdate(…',
  'firstUpdated(…',
  'this.firstUpdated(…',
  'getUpdateComplete()…',
  ['this.getUpdateComplete()', 'this.__updatePromise'],
];

const LIT_ELEMENT = [
  "(global.litElementVersions ??= []).push('4.2.2');",
  ...DEVELOPMENT,
  ...POLYFILLS,
  'global.litElementHydrateSupport?.(…',
  'LitElement[…',
  'export const _$LE =…',
  ["import { render, noChange } from 'lit-html';", "import { render } from 'lit-html';"],
  ['return noChange;', ''],

  // These only make room for static styles, and tell directives of the connection.
  'createRenderRoot()…',
  'connectedCallback()…',
  'disconnectedCallback()…',
  'if (!this.hasUpdated)…',
  'this.__childPart = undefined;',
  ['this.__childPart = render(…', 'render(value, this.renderRoot, this.renderOptions);'],
];

/** By package. */
export const CUTS = {
  'lit-html': LIT_HTML,
  '@lit/reactive-element': REACTIVE_ELEMENT,
  'lit-element': LIT_ELEMENT,
};

/** Members that nothing outside Lit uses here, though their names do not say so. */
export const PRIVATE = [
  'ctor',
  'el',
  'element',
  'enableUpdating',
  'index',
  'options',
  'parts',
  'renderOptions',
];
