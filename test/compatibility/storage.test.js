// Visitors have documents like these in their browsers. Never edit a sample: add one for a new format.
import { expect } from '@open-wc/testing';
import { jetpack } from '../games/jetpack-run/driver.js';
import { bomber } from '../games/sky-bombardier/driver.js';
import { sling } from '../games/sling-shooter/driver.js';
import { mole } from '../games/whack-a-mole/driver.js';
import {
  clock,
  logEvents,
  mount,
  nextTask,
  part,
  parts,
  play,
  press,
  textOf,
  until,
  useGames,
} from '../support/game.js';

/** Every format of the games' records that was ever released, oldest first. */
const VERSIONS = [1];

async function sampleOf(tag, version) {
  const response = await fetch(`/test/fixtures/storage/${tag}-${version}.json`);
  return response.json();
}

const shownBest = (game) => Number(textOf(part(game, 'title-best')).replace(/\D/g, ''));

function describeSample({ tag, entry, achievement }, version) {
  const key = `sling-shooter:${tag}:default`;
  let sample;

  before(() => import(entry));
  beforeEach(async () => {
    sample = await sampleOf(tag, version);
    localStorage.setItem(key, JSON.stringify(sample));
  });

  it('shows each best score under its settings', async () => {
    const game = await mount(`<${tag}></${tag}>`);
    for (const [rules, score] of Object.entries(sample.best)) {
      const settings = [...new URLSearchParams(rules)];
      for (const [name, value] of settings) game[name] = value;
      await nextTask();
      expect(shownBest(game), rules).to.equal(score);
      for (const [name] of settings) game[name] = null;
    }
  });

  it('restores the player’s choices', async () => {
    const game = await mount(`<${tag}></${tag}>`);
    const { taught, ...choices } = sample.choices;
    await play(game);
    for (const [name, value] of Object.entries(choices))
      expect(String(game[name]), name).to.equal(String(value));
    expect(parts(game, 'hint')).to.have.length(taught ? 0 : 1);
  });

  it('loses nothing at the next save, which is in the newest sampled format', async () => {
    const log = logEvents();
    const game = await mount(`<${tag}></${tag}>`);
    await play(game);
    await press(game, 'Mute');
    const { choices, ...records } = await sampleOf(tag, VERSIONS.at(-1));
    expect(Object.keys(localStorage)).to.eql([key]);
    expect(JSON.parse(localStorage.getItem(key))).to.eql({
      ...records,
      choices: { ...choices, muted: false },
    });
    expect(log.of('game-error')).to.eql([]);
  });

  if (!achievement) return;
  it('knows which achievements were earned before', async () => {
    const log = logEvents();
    const game = await mount(`<${tag} seed="a" difficulty="medium" ${achievement.attributes}></${tag}>`);
    await play(game);
    await achievement.earn(game);
    expect(log.of('achievement').find(({ id }) => id === achievement.id)).to.include({ first: false });
  });
}

describe('stored records', () => {
  useGames();
  for (const driver of [sling, mole, bomber, jetpack]) {
    for (const version of VERSIONS)
      describe(`${driver.tag}-${version}.json`, () => describeSample(driver, version));
  }
});

describe('a kept run', () => {
  useGames();
  before(() => import(sling.entry));

  for (const [version, speed] of [
    [1, 1],
    [2, 0.6],
  ]) {
    it(`sling-shooter-run-${version}.json is carried on at its speed, and saved again whole`, async () => {
      const key = 'sling-shooter:sling-shooter-run:default';
      const sample = await sampleOf('sling-shooter-run', version);
      localStorage.setItem(key, JSON.stringify(sample));
      const game = await mount('<sling-shooter keep-run></sling-shooter>');
      await until(() => part(game, 'carry-on-button'));
      await press(game, 'Carry on');
      await until(() => game.phase === 'paused');
      expect(game.replay()).to.eql(sample.run.replay);
      game.resume();
      clock.advance(0.1);
      game.pause();
      const run = { ...sample.run, replay: game.replay(), speed };
      expect(JSON.parse(localStorage.getItem(key))).to.eql({ ...sample, version: 2, run });
    });
  }
});

describe('a player’s assists', () => {
  useGames();
  before(() => import(sling.entry));

  it('sling-shooter-assists-1.json gives the choices, and the best score of each speed', async () => {
    const sample = await sampleOf('sling-shooter-assists', 1);
    localStorage.setItem('sling-shooter:sling-shooter:default', JSON.stringify(sample));
    const shown = (game) => [game.gameSpeed, game.aim, textOf(part(game, 'title-best'))];
    expect(shown(await mount('<sling-shooter assists></sling-shooter>'))).to.eql([0.6, 'tap', 'Best 340']);
    expect(shown(await mount('<sling-shooter></sling-shooter>'))).to.eql([1, 'drag', 'Best 120']);
  });
});
