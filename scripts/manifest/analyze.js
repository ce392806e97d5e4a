// Makes the manifest. The analyzer reads the classes' JSDoc, and the settings tables add the attributes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
// @ts-expect-error The analyzer's types leave out `create`.
import { create, ts } from '@custom-elements-manifest/analyzer';
import { elementsOf } from './read.js';

/** @import { ElementClass } from './compiler.js' */
/** @import { Game, Setting } from './games.js' */
/** @import { Element, Field, Method, Named } from './read.js' */

/** @param {unknown} value */
const literal = (value) => (typeof value === 'string' ? `'${value}'` : JSON.stringify(value));

/**
 * @param {Setting} setting
 * @param {ElementClass} element
 */
function describeSetting(
  { name, attribute, fallback, accepts, kind, min, max, options, group, isRule, width, height, isDecoration },
  element,
) {
  const { description, type } = element.describe(name);
  if (!description) throw new Error(`The setting ${name} of <${element.tag}> needs a JSDoc comment.`);
  const common = {
    summary: description,
    description: `${description} Accepts ${accepts}.`,
    type: { text: type },
    default: literal(fallback),
  };
  // Not part of the manifest's schema. It is what a tool needs to make a control, as the playground does.
  const setting = { kind, min, max, options, group: group || undefined, isRule, width, height, isDecoration };
  return {
    attribute: { name: attribute, fieldName: name, ...common, setting },
    member: /** @type {Field} */ ({ kind: 'field', name, ...common, attribute, reflects: true }),
  };
}

/** @param {string} text */
const oneLine = (text) => text.replace(/\s*\n\s*/g, ' ');

/**
 * Life-cycle callbacks carry no documentation, and the analyzer has already dropped what is `@internal`.
 * @param {Named & { privacy?: string, static?: boolean }} member
 */
const isPublic = ({ name, privacy = 'public', description, static: isStatic }) =>
  privacy === 'public' && /^\w+$/.test(name) && description && !isStatic;

/**
 * @param {Field | Method} member
 * @param {ElementClass} element
 * @returns {Field | Method}
 */
function publishMember(member, element) {
  const { name } = member;
  const { description, type, fallback } = element.describe(name);
  if (member.kind === 'method') {
    return {
      kind: 'method',
      name,
      description,
      parameters: member.parameters,
      return: { type: { text: type } },
    };
  }
  const { kind, readonly } = member;
  const common = { kind, name, description, type: { text: type }, default: fallback };
  // Every property that can be written is kept in an attribute.
  return readonly ? { ...common, readonly } : { ...common, attribute: name, reflects: true };
}

/**
 * A list from the class's JSDoc. The base classes are not exported, so nothing is marked as inherited.
 * @template {Named & { type?: object }} Item
 * @param {Item[]} items
 */
const publishList = (items = []) =>
  items
    .filter(({ description }) => description)
    .map(
      ({ name, description, type, default: fallback }) =>
        /** @type {Item} */ ({
          name,
          description: oneLine(description),
          type,
          default: fallback,
        }),
    );

/**
 * @param {Element} declaration
 * @param {ElementClass} element
 * @param {Game} [game]
 */
function publish(declaration, element, game) {
  const fromTables = (game?.settings ?? []).map((setting) => describeSetting(setting, element));
  const members = declaration.members.filter(isPublic).map((member) => publishMember(member, element));
  const attributes = members
    .filter((member) => member.kind === 'field')
    .filter(({ attribute }) => attribute)
    .map(({ name, description, type, default: fallback }) => ({
      name,
      fieldName: name,
      description,
      type,
      default: fallback,
    }));
  return {
    kind: 'class',
    name: element.name,
    tagName: element.tag,
    customElement: true,
    description: oneLine(declaration.description),
    superclass: element.isLitElement
      ? { name: 'LitElement', package: 'lit' }
      : { name: 'HTMLElement', package: 'global:' },
    // Not part of the manifest's schema. The placeholder is made from it.
    naturalSize: game?.naturalSize,
    attributes: [
      ...fromTables.map(({ attribute }) => attribute),
      ...attributes,
      ...publishList(declaration.attributes),
    ],
    members: [...fromTables.map(({ member }) => member), ...members],
    events: publishList(declaration.events),
    slots: publishList(declaration.slots),
    cssParts: publishList(declaration.cssParts),
    cssProperties: publishList(declaration.cssProperties),
    // Nor is this. The playground has a field for each text.
    messages: game?.messages,
  };
}

/** @param {ElementClass} element */
function exportsOf({ name, tag, modules }) {
  const declaration = { name, module: modules[0] };
  return [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tag, declaration },
  ];
}

/**
 * A manifest of the built modules, with only what hosts may use.
 * @param {ElementClass[]} elements
 * @param {Map<string, Game>} games
 */
export function analyze(elements, games) {
  const sources = [...new Set(elements.flatMap(({ files }) => files))].map((file) =>
    ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
  );
  const analyzed = create({ modules: sources });
  /** @param {ElementClass} element */
  function declare(element) {
    const declaration = elementsOf(analyzed).find(({ tagName }) => tagName === element.tag);
    assert(declaration, `The analyzer did not find <${element.tag}>.`);
    return publish(declaration, element, games.get(element.tag));
  }
  return {
    schemaVersion: analyzed.schemaVersion,
    modules: [...new Set(elements.flatMap(({ modules }) => modules))].map((path) => ({
      kind: 'javascript-module',
      path,
      declarations: elements.filter(({ modules }) => modules[0] === path).map(declare),
      exports: elements.filter(({ modules }) => modules.includes(path)).flatMap(exportsOf),
    })),
  };
}
