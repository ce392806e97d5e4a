// What the playground knows about the elements. It all comes from the manifest, and so from the games' own tables.
import loaders from 'virtual:elements';
import manifest from '../../custom-elements.json';
import type { Slot } from './pictures/slots.js';

export interface Size {
  width: number;
  height: number;
}

export interface Setting extends Partial<Size> {
  kind: string;
  min?: number;
  max?: number;
  options?: string[];
  group?: string;
  isRule?: boolean;
  isDecoration?: boolean;
}

export interface Attribute {
  name: string;
  fieldName: string;
  summary?: string;
  description: string;
  type: { text: string };
  setting?: Setting;
}

export interface CssProperty {
  name: string;
  description: string;
  default?: string;
}

interface Declaration {
  tagName: string;
  naturalSize: Size;
  messages: Record<string, string>;
  attributes: Attribute[];
  members: { kind: string; name: string }[];
  events: { name: string }[];
  cssProperties: CssProperty[];
}

/** A HUD or an overlay. */
export interface Part {
  tag: string;
  title: string;
  attributes: Attribute[];
}

export type Exhibit = ReturnType<typeof describe>;

/** No other host is contacted until the visitor picks one. */
const INITIAL: Record<string, string> = { 'weather-provider': 'none' };

const declarations = manifest.modules.flatMap((module) => module.declarations as unknown as Declaration[]);
const declarationOf = (tag: string) => declarations.find(({ tagName }) => tagName === tag)!;

const isImage = ({ setting }: Attribute) => setting?.kind === 'image';

/** One without a property is the element's own to write. */
const isSetting = (attribute: Attribute) => Boolean(attribute.fieldName) && !isImage(attribute);

/** A name such as `power-up-rate`, as a label. */
export const inWords = (name: string) =>
  name.replace(/(?<!power)-/g, ' ').replace(/^./, (letter) => letter.toUpperCase());

const toSlot = ({ name, summary = '', setting }: Attribute): Slot => ({
  attribute: name,
  name: name.replace('image-', ''),
  summary,
  width: setting!.width!,
  height: setting!.height!,
  isDecoration: setting!.isDecoration ?? false,
});

const PARTS: Part[] = Object.entries({ 'score-hud': 'Score bar', 'pause-overlay': 'Pause panel' }).map(
  ([tag, title]) => ({ tag, title, attributes: declarationOf(tag).attributes.filter(isSetting) }),
);

function describe(tag: string) {
  const { naturalSize, messages, attributes, members, events, cssProperties } = declarationOf(tag);
  const has = (name: string) => attributes.some((attribute) => attribute.name === name);
  const isGame = attributes.some(({ setting }) => setting?.isRule);
  return {
    tag,
    title: messages.title ?? inWords(tag),
    load: loaders[tag]!,
    naturalSize,
    messages,
    attributes: attributes.filter(isSetting),
    slots: attributes.filter(isImage).map(toSlot),
    methods: members.filter(({ kind }) => kind === 'method').map(({ name }) => name),
    events: events.map(({ name }) => name),
    cssProperties,
    parts: isGame ? PARTS : [],
    initial: Object.fromEntries(Object.entries(INITIAL).filter(([name]) => has(name))),
    canPost: has('post-to'),
  };
}

/** The elements that can be shown, each with the parts that may serve it and the attributes that it starts with. */
export const EXHIBITS = declarations
  .filter(({ tagName }) => tagName in loaders)
  .map(({ tagName }) => describe(tagName));
