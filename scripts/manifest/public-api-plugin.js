import { elementsOf } from './read.js';

const oneLine = (text) => text?.replace(/\s*\n\s*/g, ' ');

/** Life-cycle callbacks carry no documentation, and the analyzer has already dropped what is `@internal`. */
const isPublic = ({ name, privacy = 'public', description, static: isStatic }) =>
  privacy === 'public' && /^\w+$/.test(name) && description && !isStatic;

function publishMember({ kind, name, parameters, readonly }, element) {
  const { description, type, fallback } = element.describe(name);
  if (kind === 'method') return { kind, name, description, parameters, return: { type: { text: type } } };
  const common = { kind, name, description, type: { text: type }, default: fallback };
  // Every property that can be written is kept in an attribute.
  return readonly ? { ...common, readonly } : { ...common, attribute: name, reflects: true };
}

/** A list from the class's JSDoc. The base classes are not exported, so nothing is marked as inherited. */
const publishList = (items = []) =>
  items
    .filter(({ description }) => description)
    .map(({ name, description, type, default: fallback }) => ({
      name,
      description: oneLine(description),
      type,
      default: fallback,
    }));

function publish(declaration, element) {
  const members = declaration.members.filter(isPublic).map((member) => publishMember(member, element));
  const attributes = members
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
    attributes: [...attributes, ...publishList(declaration.attributes)],
    members,
    events: publishList(declaration.events),
    slots: publishList(declaration.slots),
    cssParts: publishList(declaration.cssParts),
    cssProperties: publishList(declaration.cssProperties),
  };
}

function exportsOf({ name, tag, modules }) {
  const declaration = { name, module: modules[0] };
  return [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tag, declaration },
  ];
}

/** An analyzer plugin that replaces the source modules with the built ones, and keeps only what hosts may use. */
export const publicApi = (elements) => ({
  name: 'public-api',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const classes = elementsOf(manifest);
    const classOf = (element) => classes.find(({ tagName }) => tagName === element.tag);
    manifest.modules = [...new Set(elements.flatMap(({ modules }) => modules))].map((path) => ({
      kind: 'javascript-module',
      path,
      declarations: elements
        .filter(({ modules }) => modules[0] === path)
        .map((element) => publish(classOf(element), element)),
      exports: elements.filter(({ modules }) => modules.includes(path)).flatMap(exportsOf),
    }));
  },
});
