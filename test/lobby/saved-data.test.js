import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { replace } from '../host-page/support/spies.js';
import { button, logEvents, nextTask, part, play, render, textOf, clock } from '../support/game.js';
import {
  arrive,
  cabinet,
  card,
  choose,
  columns,
  enter,
  inCentre,
  isOn,
  markup,
  mountLobby,
  push,
  readings,
  SCENE_KEY,
  stored,
  tap,
  untilAnswered,
  useLobbies,
  WEATHER_KEY,
} from './support/lobby.js';
import { installWallClock, service } from './support/weather.js';

const SAMPLE = await (await fetch('/test/fixtures/storage/arcade-lobby-1.json')).json();
const MUTE_SAMPLE = await (await fetch('/test/fixtures/storage/arcade-lobby-mute-1.json')).json();
const RECORDS = [
  'sling-shooter:whack-a-mole:default',
  '{"version":1,"best":{"a":30},"achievements":[],"choices":{}}',
];

const refuse = (name) => () => {
  throw new DOMException('Refused', name);
};

const countCards = (lobby) => columns(lobby).flat().length;

async function expectToWorkInMemory(lobby) {
  await tap(lobby, card(lobby, 'London'));
  await push(lobby, 'Exit');
  await enter(lobby);
  expect([countCards(lobby), !!part(lobby, 'panel')]).to.eql([8, false]);
}

describe("the lobby's saved data", () => {
  useLobbies();

  it('opens a stored sample of version 1 whole', async () => {
    installWallClock(Date.UTC(2026, 2, 4, 12, 25));
    for (const [key, value] of Object.entries(SAMPLE)) localStorage.setItem(key, JSON.stringify(value));
    const log = logEvents();
    const lobby = await mountLobby(
      'places="Oslo: 59.91, 10.75; Lima: -12.05, -77.04; Suva: -18.14, 178.44" weather-endpoint=""',
    );
    await enter(lobby);
    expect([isOn(lobby, 'Music'), isOn(lobby, 'Sound effects'), inCentre(lobby)]).to.eql([
      false,
      false,
      'Sky Bombardier',
    ]);
    expect(readings(lobby)).to.eql({ Oslo: 'Snow, -4°C', Suva: 'Clear, 27°C' });
    expect(card(lobby, 'Suva').querySelector('use').getAttribute('href')).to.equal('#clear-night');
    expect([!!button(lobby, 'Start scrolling'), service.fetched, log.types]).to.eql([true, [], []]);
  });

  it('opens a stored mute of version 1, which gives the music back', async () => {
    const scene = { ...SAMPLE[SCENE_KEY], window: 'none' };
    for (const [key, value] of Object.entries({ [SCENE_KEY]: scene, ...MUTE_SAMPLE }))
      localStorage.setItem(key, JSON.stringify(value));
    const lobby = await arrive();
    await choose(lobby, 'Sky Bombardier');
    await push(lobby, 'Mute');
    expect(stored()).to.eql({ ...scene, music: true, effects: true });
  });

  it('is written as each change happens', async () => {
    const lobby = await arrive();
    const steps = [
      ['Next game', { centre: 'whack-a-mole' }],
      ['Stop scrolling', { scrolling: false }],
      ['Settings', { window: 'settings' }],
      ['Music', { music: false }],
      ['Sound effects', { effects: false }],
      ['Introduction', { window: 'introduction' }],
      ['Close', { window: 'none' }],
    ];
    for (const [name, change] of steps) {
      const before = stored();
      await push(lobby, name);
      expect(stored(), name).to.eql({ ...before, ...change });
    }
    await tap(lobby, card(lobby, 'Cairo'));
    expect(stored()).to.deep.include({ version: 1, removed: ['Cairo@30.04,31.24'] });
  });

  it('keeps a removal with its place when the host changes the list', async () => {
    const lobby = await arrive('places="A: 1, 2; B: 3, 4"');
    await tap(lobby, card(lobby, 'A'));
    lobby.places = 'C: 5, 6; B: 3, 4; A: 1, 2';
    await nextTask();
    expect(columns(lobby)).to.eql([['C'], ['B'], []]);
  });

  it("keeps another tab's other changes", async () => {
    const lobby = await arrive();
    localStorage.setItem(SCENE_KEY, JSON.stringify({ ...stored(), music: false }));
    await push(lobby, 'Next game');
    expect(stored()).to.include({ music: false, centre: 'whack-a-mole' });
  });

  it('keeps the cards that each of two tabs removed, and moves none under the other', async () => {
    const box = render(`<div style="display: flex">${markup()}${markup()}</div>`);
    const [one, other] = box.firstChild.children;
    await enter(one);
    await push(one, 'Close');
    await enter(other);
    await tap(one, card(one, 'London'));
    await tap(other, card(other, 'Tokyo'));
    await tap(other, card(other, 'London'));
    await tap(one, card(one, 'Cairo'));
    expect(stored().removed.map((id) => id.split('@')[0])).to.eql(['London', 'Tokyo', 'Cairo']);
    expect([countCards(one), countCards(other)]).to.eql([7, 7]);
  });

  it("is restored by reset(), which keeps the games' records and fires no lobby-exit", async () => {
    localStorage.setItem(...RECORDS);
    const log = logEvents(document, ['lobby-exit', 'game-over']);
    const lobby = await arrive();
    await tap(lobby, card(lobby, 'London'));
    const game = await choose(lobby, 'Whack-a-Mole');
    await play(game);
    lobby.reset();
    expect([game.phase, clock.pending, log.types]).to.eql(['ready', 0, []]);
    await enter(lobby);
    expect([countCards(lobby), inCentre(lobby), !!part(lobby, 'introduction-panel')]).to.eql([
      9,
      'Sling Shooter',
      true,
    ]);
    expect(textOf(cabinet(lobby, 'Whack-a-Mole'))).to.equal('Whack-a-Mole Best 30');
  });

  it('is restored by reset() before anyone has entered, and is not written if there is none', async () => {
    document.createElement('arcade-lobby').reset();
    expect(localStorage.length).to.equal(0);
    localStorage.setItem(SCENE_KEY, JSON.stringify(SAMPLE[SCENE_KEY]));
    (await mountLobby()).reset();
    expect(stored()).to.deep.include({ removed: [], music: true, window: 'introduction' });
  });

  it('is neither read nor written with no-storage, by the lobby or its games', async () => {
    for (const method of ['getItem', 'setItem'])
      replace(Storage.prototype, method, () => touched.push(method));
    const touched = [];
    const lobby = await arrive('no-storage');
    await expectToWorkInMemory(lobby);
    const game = await choose(lobby, 'Whack-a-Mole');
    await push(lobby, 'Hard');
    expect([game.settings.difficulty, touched]).to.eql(['hard', []]);
  });

  for (const damage of [
    '{"version":1,"remo',
    'null',
    '{"version":1,"window":"x"}',
    JSON.stringify({ ...SAMPLE[SCENE_KEY], removed: [1] }),
  ]) {
    it(`sets a scene of ${damage.slice(0, 30)} aside, and loses nothing else`, async () => {
      localStorage.setItem(...RECORDS);
      const first = await arrive();
      await untilAnswered(first);
      first.remove();
      localStorage.setItem(SCENE_KEY, damage);
      const log = logEvents();
      await expectToWorkInMemory(await arrive());
      expect(localStorage.getItem('sling-shooter:backup:arcade-lobby:default')).to.equal(damage);
      expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['storage']);
      expect([localStorage.getItem(RECORDS[0]), service.fetched.length]).to.eql([RECORDS[1], 1]);
    });
  }

  it('keeps the scene when the stored weather is damaged, and shows none of it', async () => {
    localStorage.setItem(SCENE_KEY, JSON.stringify(SAMPLE[SCENE_KEY]));
    const readings = { '59.91,10.75': { celsius: 'hot', sky: 'clear', night: false, at: 1 } };
    localStorage.setItem(WEATHER_KEY, JSON.stringify({ ...SAMPLE[WEATHER_KEY], readings }));
    const lobby = await arrive('places="Oslo: 59.91, 10.75"');
    await untilAnswered(lobby);
    expect([inCentre(lobby), textOf(card(lobby, 'Oslo'))]).to.eql(['Sky Bombardier', 'Oslo 0°C']);
  });

  it('leaves what a newer version stored alone', async () => {
    localStorage.setItem(SCENE_KEY, '{"version":2}');
    const lobby = await arrive();
    await expectToWorkInMemory(lobby);
    lobby.reset();
    expect(stored()).to.eql({ version: 2 });
  });

  for (const [what, methods, name] of [
    ['full', ['setItem'], 'QuotaExceededError'],
    ['blocked', ['getItem', 'setItem'], 'SecurityError'],
  ]) {
    it(`stays in memory when storage is ${what}, and says so once`, async () => {
      for (const method of methods) replace(Storage.prototype, method, refuse(name));
      const log = logEvents();
      await expectToWorkInMemory(await arrive());
      expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['storage']);
      expect(service.fetched).to.have.length(1);
    });
  }
});
