// What the playground knows about the elements. It all comes from the manifest, and so from the settings tables.
import manifest from '../../custom-elements.json';

const ENTRIES = {
  'sling-shooter': { load: () => import('sling-shooter'), size: [340, 540] },
  'whack-a-mole': { load: () => import('sling-shooter/whack-a-mole'), size: [760, 520] },
  'sky-bombardier': { load: () => import('sling-shooter/sky-bombardier'), size: [800, 500] },
  'jetpack-run': { load: () => import('sling-shooter/jetpack-run'), size: [800, 460] },
  'arcade-lobby': {
    load: () => import('sling-shooter/arcade-lobby'),
    size: [340, 540],
    parts: [],
    // No other host is contacted until the visitor picks one.
    initial: { 'weather-provider': 'none' },
  },
};

const declarations = manifest.modules.flatMap((module) => module.declarations);

function describe(tag) {
  const { attributes, members, events, cssProperties } = declarations.find(({ tagName }) => tagName === tag);
  return {
    tag,
    // One without a property is the element's own to write.
    attributes: attributes.filter(({ fieldName }) => fieldName),
    methods: members.filter(({ kind }) => kind === 'method').map(({ name }) => name),
    events: events.map(({ name }) => name),
    cssProperties,
  };
}

const PARTS = [
  { title: 'HUD', ...describe('score-hud') },
  { title: 'Overlay', ...describe('pause-overlay') },
];

/** The elements that can be shown, each with the parts that may serve it and the attributes that it starts with. */
export const EXHIBITS = Object.entries(ENTRIES).map(([tag, entry]) => ({
  parts: PARTS,
  initial: {},
  ...describe(tag),
  ...entry,
}));
