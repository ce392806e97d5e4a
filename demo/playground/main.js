import { make, makeChoice } from '../common/dom.js';
import { offerCopy, showListing } from '../common/listing.js';
import { wear } from '../common/themes.js';
import { makeAttributeControl } from './attribute-controls.js';
import { tieToFields } from './box.js';
import { EXHIBITS } from './catalogue.js';
import { addToLog } from './log.js';
import { Scene } from './scene.js';
import { showTabs } from './tabs.js';
import { makeThemeControls } from './theme-controls.js';

// Looked up once, since `for` lets the visitor give the game any id.
const page = Object.fromEntries(
  [...document.querySelectorAll('[id]')].map((element) => [element.id, element]),
);

const watcher = new MutationObserver(refresh);
let scene;
let controls = [];

const chosenExhibit = () => EXHIBITS.find(({ tag }) => `#${tag}` === location.hash) ?? EXHIBITS[0];

function refresh() {
  if (!scene) return;
  scene.arrange();
  for (const control of controls) control.refresh?.();
  page.narrowed.textContent = scene.sizeNote;
  showListing(page.embed, scene.html);
}

function showControls({ attributes, cssProperties }) {
  const controlsOf = (element, list) =>
    list.map((attribute) => makeAttributeControl(element, attribute, list));
  const isRule = ({ setting }) => setting?.isRule;
  const groups = [
    ['Rules', controlsOf(scene.element, attributes.filter(isRule))],
    [
      'Options',
      controlsOf(
        scene.element,
        attributes.filter((attribute) => !isRule(attribute)),
      ),
    ],
    ['Theme', makeThemeControls(page.box, cssProperties)],
    ...scene.parts.map((part) => [part.title, controlsOf(part.element, part.attributes)]),
  ].filter(([, members]) => members.length > 0);
  controls = groups.flatMap(([, members]) => members);
  const fields = groups.map(([title, members]) => [title, members.map(({ field }) => field)]);
  showTabs(page.groups, page.controls, fields);
}

function makeMethodButton(name) {
  const button = make('button', { class: 'button' }, `${name}()`);
  button.addEventListener('click', async () => {
    const result = await scene.element[name]();
    if (result !== undefined) addToLog(page.log, `${name}()`, result);
  });
  return button;
}

async function show() {
  const exhibit = chosenExhibit();
  const choice = page.elements.querySelector(`[value="${exhibit.tag}"]`);
  choice.checked = true;
  choice.scrollIntoView({ block: 'nearest', inline: 'center' });
  await exhibit.load();
  if (exhibit !== chosenExhibit()) return;

  wear(page.box, {});
  scene = new Scene(exhibit, page.box);
  showControls(exhibit);
  page.methods.replaceChildren(...exhibit.methods.map(makeMethodButton));
  page.log.replaceChildren();

  // The player changes attributes too, with Mute and with the overlay's controls.
  watcher.disconnect();
  for (const { element } of [scene, ...scene.parts, { element: page.box }]) {
    watcher.observe(element, { attributes: true });
  }
  refresh();
}

page.elements.append(
  ...EXHIBITS.map(({ tag }) => makeChoice('element', tag, false, () => (location.hash = tag))),
);
for (const type of new Set(EXHIBITS.flatMap(({ events }) => events))) {
  page.box.addEventListener(type, ({ detail }) => addToLog(page.log, type, detail));
}
// The game reports its parts' errors too.
page.box.addEventListener('game-error', ({ detail }) => {
  for (const control of controls) control.report?.(detail);
});
page.clear.addEventListener('click', () => page.log.replaceChildren());
page.defaults.addEventListener('click', show);
addEventListener('hashchange', show);
tieToFields(page.box, page.size, refresh);
offerCopy(page.embed);
void show();
