// Mounts lobbies and uses them as a person would. Import the entry under test first, and call useLobbies() once.
import { replace } from '../../host-page/support/spies.js';
import { sendKeys, sendMouse } from '../../support/commands.js';
import {
  button,
  centreOf,
  clock,
  descendants,
  nextTask,
  part,
  parts,
  press,
  render,
  textOf,
  until,
  useGames,
} from '../../support/game.js';
import { service, startService } from './weather.js';

export const SCENE_KEY = 'sling-shooter:arcade-lobby:default';
export const WEATHER_KEY = 'sling-shooter:arcade-lobby-weather:default';

export const stored = (key = SCENE_KEY) => JSON.parse(localStorage.getItem(key));

export function useLobbies() {
  useGames();
  beforeEach(startService);
}

/** A lobby that asks the test's own service, unless its attributes name another endpoint first. */
export const markup = (attributes = '', children = '') =>
  `<arcade-lobby ${attributes} weather-endpoint="${service.url}">${children}</arcade-lobby>`;

export async function mountLobby(attributes, children) {
  const lobby = render(markup(attributes, children)).firstElementChild;
  await clock.realFrame();
  return lobby;
}

const animationsOf = (root) => descendants(root).flatMap((element) => element.getAnimations());
const isDrift = (animation) =>
  animation.effect.target.part.contains('cabinet') && animation.effect.getTiming().duration > 1000;

/** The animations with which the carousel scrolls by itself. */
export const drifts = (lobby) => animationsOf(lobby).filter(isDrift);

async function finish(animations) {
  const ended = animations.map(
    (animation) => new Promise((resolve) => animation.addEventListener('finish', resolve)),
  );
  for (const animation of animations) animation.finish();
  await Promise.race([Promise.all(ended), clock.realFrame()]);
  await nextTask();
}

/** Keeps a window's carousels from scrolling by themselves, except when {@link drift} moves them. */
function holdDrifts({ Element }) {
  const { animate } = Element.prototype;
  replace(Element.prototype, 'animate', function (...parameters) {
    const animation = animate.apply(this, parameters);
    if (isDrift(animation)) animation.pause();
    return animation;
  });
}

/** Ends fades and slides. */
export async function settle(lobby) {
  await nextTask();
  for (
    let moving;
    (moving = animationsOf(lobby).filter((one) => !isDrift(one) && one.playState === 'running')).length;
  )
    await finish(moving);
}

/** Lets the carousel take one step by itself. */
export async function drift(lobby) {
  await finish(drifts(lobby));
  await settle(lobby);
}

/** Clicks an element with the real mouse, and lets what follows come to rest. */
export async function tap(lobby, element) {
  await settle(lobby);
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(element) });
  await settle(lobby);
}

export const push = (lobby, name) => tap(lobby, button(lobby, name) ?? fail(`No button is named "${name}".`));

function fail(message) {
  throw new Error(message);
}

export async function enter(lobby, name = 'Load Second Scene') {
  holdDrifts(lobby.ownerDocument.defaultView);
  await press(lobby, name);
  await until(() => part(lobby, 'main'));
  await settle(lobby);
}

/** Mounts a lobby, enters it and closes the introduction. */
export async function arrive(attributes, children) {
  const lobby = await mountLobby(attributes, children);
  await enter(lobby);
  if (part(lobby, 'close-button')) await tap(lobby, part(lobby, 'close-button'));
  return lobby;
}

const nameOn = (element) => textOf(element.querySelector('b'));

export const cabinet = (lobby, name) => parts(lobby, 'cabinet').find((one) => nameOn(one) === name);

/** The name on the cabinet that stands in front. */
export const inCentre = (lobby) =>
  nameOn(parts(lobby, 'cabinet').sort((a, b) => getComputedStyle(b).zIndex - getComputedStyle(a).zIndex)[0]);

export const gameIn = (lobby) =>
  descendants(lobby).find((element) => 'snapshot' in element && element.offsetWidth);

/** Chooses a cabinet, and returns its game once that shows. */
export async function choose(lobby, name) {
  await tap(lobby, cabinet(lobby, name));
  const game = await until(() => gameIn(lobby));
  await clock.realFrame();
  return game;
}

/** Whacks moles with real keys until the run has a score, and returns that. */
export async function scoreIn(game) {
  while (!game.score) {
    while (!game.snapshot().entities.length) clock.frame();
    await sendKeys({ press: 'qweasdzxc'[game.snapshot().entities.at(-1).hole] });
    clock.advance(0.05);
  }
  return game.score;
}

export const card = (lobby, name) => parts(lobby, 'weather-card').find((one) => nameOn(one) === name);

/** The names on the cards, column by column. */
export const columns = (lobby) =>
  [...part(lobby, 'weather').children].map((column) => [...column.children].map(nameOn));

/** What each card says after its name, with its icon's label, by that name. */
export const readings = (lobby) =>
  Object.fromEntries(
    parts(lobby, 'weather-card').map((one) => [
      nameOn(one),
      [...one.children]
        .slice(1)
        .map((child) => child.getAttribute('aria-label') ?? textOf(child))
        .join(', '),
    ]),
  );

export const untilAnswered = (lobby) => until(() => !Object.values(readings(lobby)).includes('Loading…'));

export const isOn = (lobby, name) => button(lobby, name).getAttribute('aria-checked') === 'true';
