// Types for the tags in React, Vue and Svelte templates, from the manifest.
// The stock generators (@wc-toolkit/jsx-types, and custom-element-vuejs-integration with its Svelte twin) give an
// attribute the type that its property reads as, which refuses `spawn-interval="1500ms"` and `false`. Nor do they
// tell React 18 from 19, or know that a HUD passes attributes on to its game.
import { basename } from 'node:path';
import { elementsOf } from '../manifest/read.js';
import { membersOf, writeType } from './symbols.js';

/** @import { Element, Manifest, Named } from '../manifest/read.js' */
/** @typedef {Named & { types: string[] }} Prop */
/** @typedef {{ name: string, tagName: string, attributes: Prop[], events: Named[] }} Tag */

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
/** @param {string[]} lines */
const block = (lines) => `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}`;
/** @type {(name: string, type: string, description: string) => string} */
const member = (name, type, description) => `/** ${description} */\n'${name}'?: ${type};`;

/**
 * The attributes that a template may write. `false` is what `condition && value` leaves.
 * @param {Element} element
 */
const ownAttributes = ({ attributes }) =>
  attributes.flatMap(({ name, fieldName, type, description }) =>
    fieldName ? { name, description, types: [...membersOf(writeType(fieldName, type.text)), 'false'] } : [],
  );

/**
 * Where there is no property to take it, a framework turns an object into "[object Object]".
 * @param {Prop} attribute
 */
const asText = (attribute) => ({
  ...attribute,
  types: attribute.types.filter((type) => !/^Record<|\[\]$/.test(type)),
});

/**
 * A HUD or an overlay also takes any game's attributes, and passes them on.
 * @param {Element} element
 * @param {Element[]} elements
 */
function attributesOf(element, elements) {
  /** @param {Element} element */
  const servesGame = ({ tagName }) => ['score-hud', 'pause-overlay'].includes(tagName);
  /** @param {Element} element */
  const isGame = ({ members }) => members.some(({ name }) => name === 'snapshot');
  const games = servesGame(element) ? elements.filter(isGame) : [];
  const merged = new Map();
  for (const attribute of [...ownAttributes(element), ...games.flatMap(ownAttributes).map(asText)]) {
    const { types, ...first } = merged.get(attribute.name) ?? attribute;
    merged.set(attribute.name, { ...first, types: [...new Set([...types, ...attribute.types])] });
  }
  return [...merged.values()];
}

/** @type {(attributes: Prop[], spell?: (name: string) => string) => string[]} */
const attributeMembers = (attributes, spell = String) =>
  attributes.map(({ name, types, description }) => member(spell(name), types.join(' | '), description));

/** @type {(events: Named[], spell: (name: string) => string) => string[]} */
const listenerMembers = (events, spell) =>
  events.map(({ name, description }) =>
    member(spell(name), `((event: HTMLElementEventMap['${name}']) => void) | null | undefined`, description),
  );

/** @param {Tag[]} elements */
function react(elements) {
  const props = elements.map(({ name, attributes, events }) => {
    const in18 = [...attributeMembers(attributes.map(asText)), 'class?: string | undefined;'];
    const in19 = [...attributeMembers(attributes), ...listenerMembers(events, (event) => `on${event}`)];
    return `interface ${name}In18 ${block(in18)}\n\ninterface ${name}In19 ${block(in19)}`;
  });
  const tags = elements.map(
    ({ name, tagName }) =>
      `'${tagName}': Props<HTMLElementTagNameMap['${tagName}'], ${name}In18, ${name}In19>;`,
  );
  return `import type * as React from 'react';

/** React 18 sets no properties on custom elements and adds no listeners. \`use\` arrived with 19. */
type Props<Target, In18, In19> = React.DetailedHTMLProps<React.HTMLAttributes<Target>, Target> &
  ('use' extends keyof typeof React ? In19 : In18);

${props.join('\n\n')}

declare module 'react' ${block([`namespace JSX ${block([`interface IntrinsicElements ${block(tags)}`])}`])}`;
}

/** @param {Tag[]} elements */
function vue(elements) {
  // Vue's checker looks up what a template writes by its camelCase name.
  const props = elements.map(({ name, attributes, events }) => {
    const listeners = listenerMembers(events, (event) => camelCase(`on-${event}`));
    return `interface ${name}Props ${block([...attributeMembers(attributes, camelCase), ...listeners])}`;
  });
  const tags = elements.map(
    ({ name, tagName }) => `'${tagName}': Tag<HTMLElementTagNameMap['${tagName}'], ${name}Props>;`,
  );
  return `import type { HTMLAttributes, PublicProps } from 'vue';

type Tag<Target, Props> = new () => Target & { $props: HTMLAttributes & PublicProps & Props };

${props.join('\n\n')}

declare module 'vue' ${block([`interface GlobalComponents ${block(tags)}`])}`;
}

/** @param {Tag[]} elements */
function svelte(elements) {
  const props = elements.map(({ name, tagName, attributes, events }) => {
    const listeners = ['on', 'on:'].flatMap((prefix) => listenerMembers(events, (event) => prefix + event));
    const body = block([...attributeMembers(attributes), ...listeners]);
    return `interface ${name}Props extends HTMLAttributes<HTMLElementTagNameMap['${tagName}']> ${body}`;
  });
  const tags = elements.map(({ name, tagName }) => `'${tagName}': ${name}Props;`);
  return `import type { HTMLAttributes } from 'svelte/elements';

${props.join('\n\n')}

declare module 'svelte/elements' ${block([`interface SvelteHTMLElements ${block(tags)}`])}`;
}

/**
 * The files to write, by their names in dist/types.
 * @param {Manifest} manifest
 */
export function frameworkTypes(manifest) {
  const declared = elementsOf(manifest);
  const elements = declared.map((element) => ({ ...element, attributes: attributesOf(element, declared) }));
  const imports = manifest.modules.map(({ path }) => `import './entries/${basename(path)}';\n`).join('');
  /** @param {(elements: Tag[]) => string} generate */
  const file = (generate) =>
    `${imports}import type { Replay } from './entries/sling-shooter.js';\n${generate(elements)}\n\nexport {};\n`;
  return {
    'react.d.ts': file(react),
    'vue.d.ts': file(vue),
    'svelte.d.ts': file(svelte),
    // What a bundler or Node gets for any of the three.
    'empty.js': 'export {};\n',
    'empty.d.ts': 'export {};\n',
  };
}
