import { find, make, makeChoice } from '../common/dom.js';
import { offerCopy, showListing } from '../common/listing.js';
import { flushAddress, goTo, hashOf, readAddress, writeAddress } from './address.js';
import { makeRulesPanel } from './attribute-controls.js';
import { tieToFields } from './box.js';
import { EXHIBITS } from './catalogue.js';
import { makeDownloadPanel } from './download/panel.js';
import type { Control } from './field.js';
import { addToLog } from './log.js';
import { Album } from './pictures/album.js';
import { onDrop } from './pictures/drop.js';
import { makePicturesPanel } from './pictures/panel.js';
import { Scene } from './scene.js';
import { showTabs } from './tabs.js';
import { makeColoursPanel } from './theme-controls.js';
import { makeWordsPanel } from './words/panel.js';

// Looked up once, since `for` lets the visitor give the game any id.
const IDS = [
  ...['elements', 'box', 'size', 'narrowed', 'screens', 'failure', 'defaults', 'groups', 'controls'],
  ...['methods', 'log', 'clear', 'embed'],
] as const;
const page = Object.fromEntries(IDS.map((id) => [id, find(document, `#${id}`)])) as Record<
  (typeof IDS)[number],
  HTMLElement
>;

const showSize = tieToFields(page.box, page.size);
const watcher = new MutationObserver(refresh);
let scene: Scene | undefined;
let panels: Control[] = [];
let pictures: ReturnType<typeof makePicturesPanel> | undefined;
let showings = 0;

function refresh() {
  if (!scene) return;
  scene.arrange();
  for (const panel of panels) panel.refresh?.();
  showSize(scene.boxSize);
  page.narrowed.textContent = scene.sizeNote;
  showListing(page.embed, scene.html);
  writeAddress(hashOf(scene.exhibit.tag, scene.settings));
}

function showPanels(shown: Scene) {
  pictures = shown.exhibit.slots.length > 0 ? makePicturesPanel(shown, refresh) : undefined;
  const steps = Object.entries({
    ...(pictures && { Pictures: pictures }),
    Colours: makeColoursPanel(page.box, shown.exhibit.cssProperties),
    Rules: makeRulesPanel(shown),
    Words: makeWordsPanel(shown, refresh),
    Download: makeDownloadPanel(shown, refresh),
  });
  panels = steps.map(([, panel]) => panel);
  showTabs(
    page.groups,
    page.controls,
    steps.map(([title, { field }]) => [title, field]),
  );
}

function makeMethodButton(element: Element, name: string) {
  const button = make('button', { class: 'button' }, `${name}()`);
  button.addEventListener('click', async () => {
    const result = await Reflect.get(element, name).call(element);
    if (result !== undefined) addToLog(page.log, `${name}()`, result);
  });
  return button;
}

/** Shows what the address says. */
async function show() {
  const showing = ++showings;
  const { tag, settings } = readAddress();
  const exhibit = EXHIBITS.find((one) => one.tag === tag) ?? EXHIBITS[0]!;
  const choice = find<HTMLInputElement>(page.elements, `[value="${exhibit.title}"]`);
  choice.checked = true;
  choice.scrollIntoView({ block: 'nearest', inline: 'center' });
  // Or the last scene would write its settings over the new address.
  scene = undefined;
  pictures = undefined;
  const loaded = await Promise.all([Album.open(exhibit.tag), exhibit.load()]).catch(() => undefined);
  if (showing !== showings) return;
  page.failure.hidden = Boolean(loaded);
  page.controls.hidden = !loaded;
  if (!loaded) return page.box.replaceChildren();

  page.log.replaceChildren();
  scene = new Scene(exhibit, loaded[0], page.box, settings);
  const { element, parts } = scene;
  showPanels(scene);
  page.methods.replaceChildren(...exhibit.methods.map((name) => makeMethodButton(element, name)));
  page.screens.hidden = !element.reset;

  // The player changes attributes too, with Mute and with the overlay's controls.
  watcher.disconnect();
  for (const watched of [element, page.box, ...parts.map((part) => part.element)]) {
    watcher.observe(watched, { attributes: true });
  }
  refresh();
}

/** It is a step in the history, so Back undoes it. That cannot bring pictures back, hence the question. */
async function startAgain() {
  if (!scene) return;
  const { album, exhibit } = scene;
  if (album.size > 0 && !confirm('Remove your pictures from this game, and restore every setting?')) return;
  await album.clear();
  flushAddress();
  history.pushState(null, '', `#${exhibit.tag}`);
  await show();
}

page.elements.append(
  ...EXHIBITS.map(({ tag, title }) => makeChoice('element', title, false, () => goTo(tag))),
);
for (const type of new Set(EXHIBITS.flatMap(({ events }) => events))) {
  page.box.addEventListener(type, (event) => addToLog(page.log, type, (event as CustomEvent).detail));
}
// The game reports its parts' errors too.
page.box.addEventListener('game-error', (event) => {
  for (const panel of panels) panel.report?.((event as CustomEvent).detail);
});
onDrop((files, slot) => {
  if (!pictures) return;
  find(page.groups, '[value="Pictures"]').click();
  void pictures.add(files, slot);
});
page.clear.addEventListener('click', () => page.log.replaceChildren());
page.defaults.addEventListener('click', startAgain);
find(page.screens, '.title').addEventListener('click', () => scene?.element.reset?.());
find(page.screens, '.result').addEventListener('click', () => scene?.showResult());
addEventListener('hashchange', show);
// Before a link or the browser's own buttons can be used.
addEventListener('focusout', flushAddress);
new ResizeObserver(refresh).observe(page.box);
offerCopy(page.embed);
void show();
