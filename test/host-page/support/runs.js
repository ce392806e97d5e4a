// Makes, plays and judges runs of whichever game a driver describes.
import { expect } from '@open-wc/testing';
import { sendKeys } from '../../support/commands.js';
import { afterTest, centreOf, clock, hold, part, play, release, render, until } from '../../support/game.js';
import { clockOf } from './frames.js';

/** In game seconds. Time passes only when a test turns the clock. */
export const RUN_LENGTH = 2;

/** A game that is not on the page yet. */
export function create(driver, attributes = {}, page = document) {
  const game = page.createElement(driver.tag);
  const all = { 'time-limit': RUN_LENGTH, 'no-storage': '', ...driver.steady, ...attributes };
  for (const [name, value] of Object.entries(all)) game.setAttribute(name, value);
  afterTest(() => game.remove());
  return game;
}

/** Puts a game on the page, in the element of `markup` that has the class `here`. */
export async function embed(driver, markup = '<div class="here"></div>', attributes = {}) {
  const game = render(markup).querySelector('.here').appendChild(create(driver, attributes));
  await clock.realFrame();
  return game;
}

/** Puts a game in the body of another window. */
export async function embedIn(view, driver, attributes) {
  const game = view.document.body.appendChild(create(driver, attributes, view.document));
  await clockOf(game).realFrame();
  return game;
}

/** Presses Play, in any window. */
export async function begin(game, name) {
  await play(game, name);
  if (clockOf(game) !== clock) clockOf(game).frame();
  return game;
}

/** A game in a run that the player started. */
export const playing = async (...parameters) => begin(await embed(...parameters));

/** A game in a run that nobody started. */
export async function autostarted(driver, markup, attributes) {
  const game = await embed(driver, markup, { autostart: '', ...attributes });
  await until(() => game.phase === 'playing');
  clock.frame();
  return game;
}

/** Where a point in field units is in the top window, under any transform. */
export function locate(game, { x, y }) {
  const { width } = game.snapshot().field;
  const marker = part(game, 'field').appendChild(game.ownerDocument.createElement('i'));
  Object.assign(marker.style, { float: 'left', margin: `${(100 * y) / width}% 0 0 ${(100 * x) / width}%` });
  const position = centreOf(marker);
  marker.remove();
  return position;
}

export const pathOf = (game, { from, to }) => [locate(game, from), locate(game, to)];

export async function perform(game, gesture) {
  await hold(...pathOf(game, gesture));
  await release();
}

/** Holds a key down until the test ends, or until the function that is returned is called. */
export async function holdKey(name) {
  let held = true;
  const letGo = () => held && !(held = false) && sendKeys({ up: name });
  afterTest(letGo);
  await sendKeys({ down: name });
  return letGo;
}

/** Plays the run out, in few frames since drawing is the slow part. Returns the detail of its `game-over`. */
export function finish(game, hz = 10) {
  let result;
  game.addEventListener('game-over', ({ detail }) => (result = detail), { once: true });
  for (let frames = 0; !result; frames++) {
    expect(game.phase, 'the phase').to.equal('playing');
    expect(frames, 'frames without an end').to.be.below(30 * hz);
    clockOf(game).frame(1000 / hz);
  }
  return result;
}

/** Plays the run out, and checks that it recorded these actions and no others. */
export function expectActions(game, { actions, tolerance = 0 }) {
  const recorded = finish(game).replay.actions;
  const summary = JSON.stringify(recorded);
  expect(recorded, summary).to.have.length(actions.length);
  actions.forEach((action, index) => {
    for (const [name, value] of Object.entries(action)) {
      if (typeof value === 'number') expect(recorded[index][name], summary).to.be.closeTo(value, tolerance);
      else expect(recorded[index][name], summary).to.equal(value);
    }
  });
}

/** Checks that exactly one loop drives the game: half a second of frames is half a second of play. */
export function expectRunning(game) {
  const clock = clockOf(game);
  clock.frame();
  const { time } = game.snapshot();
  clock.advance(0.5, 10);
  expect(game.phase).to.equal('playing');
  expect(game.snapshot().time - time).to.be.closeTo(0.5, 1e-6);
}

/** The backdrop and the canvas with the action. */
export const canvasesOf = (game) => [...game.shadowRoot.querySelectorAll('canvas')];

/** One number for each pixel of a canvas, row by row. A blank pixel is 0. */
export function pixelsOf(canvas) {
  // Reading a copy keeps the browser from changing how it draws the original.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, 0, 0);
  return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}

/** WebKit shades a pixel or two differently each time that it paints the same thing. */
export const looksSame = (pixels, others) =>
  pixels.filter((pixel, index) => pixel !== others[index]).length < 10;

/** Checks an element's size on the page, and that its bitmaps have followed. */
export function expectSize(game, width, height) {
  expect([game.clientWidth, game.clientHeight], 'the box').to.eql([width, height]);
  for (const canvas of canvasesOf(game)) {
    expect([canvas.width, canvas.height], 'the bitmap').to.eql([width, height]);
    expect(pixelsOf(canvas).some(Boolean), 'something is painted').to.be.true;
  }
}
