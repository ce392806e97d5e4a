import { elementsOf } from './read.js';

const literal = (value) => (typeof value === 'string' ? `'${value}'` : JSON.stringify(value));

function describeSetting({ name, attribute, fallback, accepts, kind, min, max, options, isRule }, element) {
  const { description, type } = element.describe(name);
  if (!description) throw new Error(`The setting ${name} of <${element.tag}> needs a JSDoc comment.`);
  const common = {
    summary: description,
    description: `${description} Accepts ${accepts}.`,
    type: { text: type },
    default: literal(fallback),
  };
  // Not part of the manifest's schema. It is what a tool needs to make a control, as the playground does.
  const setting = { kind, min, max, options, isRule };
  return {
    attribute: { name: attribute, fieldName: name, ...common, setting },
    member: { kind: 'field', name, ...common, attribute, reflects: true },
  };
}

/** An analyzer plugin that gives a game an attribute and a property for each entry of its settings tables. */
export const settingsTables = (elements, games) => ({
  name: 'settings-tables',
  packageLinkPhase({ customElementsManifest: manifest }) {
    for (const declaration of elementsOf(manifest)) {
      const element = elements.find(({ tag }) => tag === declaration.tagName);
      const settings = games.get(element.tag)?.settings.map((item) => describeSetting(item, element)) ?? [];
      declaration.attributes.unshift(...settings.map(({ attribute }) => attribute));
      declaration.members.unshift(...settings.map(({ member }) => member));
    }
  },
});
