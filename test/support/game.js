// Mounts games and plays them as a person would. Import the entry under test first, and call useGames() once.
import { installClock } from './clock.js';
import { resetMouse, sendMouse } from './commands.js';

export const EVENTS = [
  'game-start',
  'score',
  'damage',
  'game-pause',
  'game-resume',
  'achievement',
  'game-over',
  'game-error',
  'replay-start',
  'replay-end',
];
export const REQUESTS = ['start', 'pause', 'resume', 'reset', 'mute', 'config'].map(
  (name) => `${name}-request`,
);

/** The present test's manual clock. */
export let clock;

/** What the present test has written with `console.warn`. */
export const warnings = [];

const cleanups = [];

/** The conditions that `until` is still waiting for. */
const awaited = new Set();

/** Runs `cleanup` when the present test ends. The last one added runs first. */
export const afterTest = (cleanup) => void cleanups.unshift(cleanup);

/** Gives each test of the enclosing suite a manual clock, empty storage and, afterwards, an empty page. */
export function useGames() {
  const { warn } = console;
  beforeEach(() => {
    clock = installClock();
    localStorage.clear();
    warnings.length = 0;
    console.warn = (...parts) => warnings.push(parts.join(' '));
  });
  afterEach(async function () {
    // Mocha says only that time ran out.
    const { err } = this.currentTest;
    for (const condition of awaited) if (err) err.message += `\nStill waiting for: ${condition}`;
    awaited.clear();
    for (const cleanup of cleanups.splice(0)) await cleanup();
    await resetMouse();
    await nextTask();
    scrollTo(0, 0);
    clock.uninstall();
    console.warn = warn;
  });
}

/** Lets pending renders, and checks that wait for the end of a task, happen. */
export async function nextTask() {
  // The first timer may be ahead of one that a pending microtask is about to set.
  for (let i = 0; i < 2; i++) await new Promise((resolve) => setTimeout(resolve));
}

/** Waits for something that the browser does in its own time, such as a download. Returns the condition's value. */
export async function until(condition) {
  let abandoned = false;
  afterTest(() => (abandoned = true));
  awaited.add(condition);
  try {
    while (!abandoned) {
      const value = await condition();
      if (value) return value;
      await clock.realFrame();
    }
  } finally {
    awaited.delete(condition);
  }
  // The test has timed out, and must not go on into the next one.
  return new Promise(() => {});
}

/** Puts markup on the page until the test ends, and returns the box that holds it. */
export function render(markup) {
  const box = document.createElement('div');
  box.innerHTML = markup;
  document.body.append(box);
  afterTest(() => box.remove());
  return box;
}

/** Renders markup, waits for layout, and returns the first game in it. */
export async function mount(markup) {
  const box = render(markup);
  await clock.realFrame();
  return [...box.querySelectorAll('*')].find((element) => 'snapshot' in element);
}

/** Every element under `root`, through shadow roots. */
export function descendants(root) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return children.flatMap((child) => [child, ...descendants(child)]);
}

export const isShown = (element) => element.getClientRects().length > 0;

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

/** The shown elements with that part name, at any depth. */
export const parts = (root, name) =>
  descendants(root).filter((element) => element.part.contains(name) && isShown(element));

export const part = (root, name) => parts(root, name)[0];

export const nameOf = (element) => element.getAttribute('aria-label') ?? textOf(element);

/** The shown button with that accessible name, if there is one. */
export const button = (root, name) =>
  descendants(root).find(
    (element) => element.localName === 'button' && isShown(element) && nameOf(element) === name,
  );

/** The element that has focus, looking into shadow roots. */
export function focused(root = document) {
  const active = root.activeElement;
  return active?.shadowRoot?.activeElement ? focused(active.shadowRoot) : active;
}

/** Turns a point in an element's own window into whole pixels of the top one. */
function inTopWindow(element, x, y) {
  const frame = element.ownerDocument.defaultView.frameElement;
  if (!frame) return [Math.round(x), Math.round(y)];
  const { left, top } = frame.getBoundingClientRect();
  return inTopWindow(frame, x + left + frame.clientLeft, y + top + frame.clientTop);
}

export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return inTopWindow(element, left + width / 2, top + height / 2);
}

/** Ends the animations under `root`, so that everything is where it will stay. */
export function finishAnimations(root) {
  for (const element of descendants(root)) {
    for (const animation of element.getAnimations()) animation.finish();
  }
}

/** Lets the moment pass in which an element on that page takes a press for the rest of a double tap. */
export function letPressesSettle(page = document) {
  const boxes = descendants(page.documentElement).filter(({ className }) => className === 'box');
  for (const animation of boxes.flatMap((box) => box.getAnimations())) animation.finish();
}

/** Keeps that moment from passing by itself until the test ends, however slow the machine. */
export function holdCaution() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...parameters) {
    const animation = animate.apply(this, parameters);
    if (animation.id === 'press-guard') animation.pause();
    return animation;
  };
  afterTest(() => (Element.prototype.animate = animate));
}

/** Clicks an element with the real mouse, as a press of its own. */
export async function click(element) {
  const page = element.ownerDocument;
  letPressesSettle(page);
  finishAnimations(element.getRootNode());
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(element) });
  await nextTask();
  letPressesSettle(page);
}

/** Clicks the button with that accessible name. */
export async function press(root, name) {
  const target = button(root, name);
  if (!target) throw new Error(`No button is named "${name}".`);
  await click(target);
}

/** Presses Play and waits for the run, which may have to load first. */
export async function play(game, name = 'Play') {
  await press(game, name);
  await until(() => game.phase !== 'ready');
  letPressesSettle(game.ownerDocument);
  // A run's first frame only notes the time. After it, each frame of the clock is one tick.
  clock.frame();
}

/** Runs frames until the condition holds, for at most `seconds` of the clock. A low `hz` draws less. */
export function advanceUntil(condition, seconds = 60, hz = 60) {
  for (let frames = seconds * hz; !condition(); frames--) {
    if (frames <= 0) throw new Error(`Still false after ${seconds} s: ${condition}`);
    clock.frame(1000 / hz);
  }
}

/** Collects events until the test ends. `log.types` lists them in order, and `log.of(type)` gives their details. */
export function logEvents(target = document, types = EVENTS) {
  const events = [];
  const listening = new AbortController();
  for (const type of types)
    target.addEventListener(type, (event) => events.push(event), { signal: listening.signal });
  afterTest(() => listening.abort());
  return {
    events,
    get types() {
      return events.map(({ type }) => type);
    },
    of: (type) => events.filter((event) => event.type === type).map(({ detail }) => detail),
    clear: () => void events.splice(0),
  };
}

/** Where a point in field units is, in whole pixels of the top window. Follows scaling, but not rotation. */
export function toPage(game, { x, y }) {
  const { field } = game.snapshot();
  const { left, top, width, height } = part(game, 'field').getBoundingClientRect();
  return inTopWindow(game, left + (x / field.width) * width, top + (y / field.height) * height);
}

/** Presses the real mouse at one page position and moves it to another, without letting go. */
export async function hold(from, to) {
  await sendMouse({ type: 'move', position: from });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: to });
}

export const release = () => sendMouse({ type: 'up' });

/** The page positions of a drag that pulls the sling by a fraction of full, from the pouch or from `start`. */
export function slingDrag(game, pull, start) {
  const { sling } = game.snapshot();
  const { x, y } = start ?? sling;
  return [
    toPage(game, { x, y }),
    toPage(game, { x: x + pull.x * sling.maxPull, y: y + pull.y * sling.maxPull }),
  ];
}

/** Pulls the sling with the real mouse and lets go. The shot leaves on the next tick. */
export async function dragSling(game, pull, start) {
  await hold(...slingDrag(game, pull, start));
  await release();
}

/** The full pull that sends a shot to where an entity will be, if it keeps its course. */
export function pullToHit(game, { x, y, vx = 0, vy = 0 }) {
  const { sling } = game.snapshot();
  const flight = Math.hypot(x - sling.x, y - sling.y) / sling.speed;
  const [dx, dy] = [sling.x - x - vx * flight, sling.y - y - vy * flight];
  return { x: dx / Math.hypot(dx, dy), y: dy / Math.hypot(dx, dy) };
}
