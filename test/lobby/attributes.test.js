import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { logEvents, nextTask, part, warnings } from '../support/game.js';
import { arrive, columns, enter, mountLobby, readings, useLobbies } from './support/lobby.js';
import { service } from './support/weather.js';

const OSLO = { name: 'Oslo', latitude: 59.91, longitude: 10.75 };
const LIMA = { name: 'Lima', latitude: -12.05, longitude: -77.04 };

const GOOD = [
  ['places', 'Oslo: 59.91, 10.75; Lima: -12.05, -77.04', [OSLO, LIMA]],
  ['places', '\n Oslo:59.91,+10.75 ;\r\n Lima : −12.05 , −77.04;\n', [OSLO, LIMA]],
  ['places', 'Oslo: 59.91, 10.75\nLima: -12.05, -77.04', [OSLO, LIMA]],
  ['places', [OSLO, 'Lima: -12.05, -77.04'], [OSLO, LIMA]],
  [
    'places',
    '[Base] 2: Pole, South: -90, 0',
    [{ name: '[Base] 2: Pole, South', latitude: -90, longitude: 0 }],
  ],
  ['games', ' Jetpack-Run,\nsling-shooter ', ['jetpack-run', 'sling-shooter']],
  ['games', ['whack-a-mole'], ['whack-a-mole']],
  ['games', '', ['sling-shooter', 'whack-a-mole', 'sky-bombardier']],
  ['units', ' Fahrenheit', 'fahrenheit'],
  ['authorUrl', 'mailto:us@example.com', 'mailto:us@example.com'],
  ['authorUrl', '/about', `${location.origin}/about`],
];

const BAD = [
  ['places', 'Oslo: 59,91, 10,75', 'needs two numbers with decimal points for "Oslo"'],
  ['places', 'Oslo 59.91, 10.75', 'has no colon'],
  ['places', 'Oslo: 59.91, 10.75, Lima: -12.05, -77.04', 'lacks a semicolon'],
  ['places', 'Oslo: 91, 10', 'has 91 as the latitude of "Oslo"'],
  ['places', 'Oslo: 59, east', 'has no number as the longitude of "Oslo"'],
  ['places', 'Oslo: 59,', 'has no number as the longitude'],
  ['places', ': 1, 2', 'no name'],
  ['places', ';', 'has 0 places'],
  ['places', 'A: 1, 2; A: 1, 2', 'has "A" twice'],
  ['places', [...'ABCDEFGHIJ'].map((name) => `${name}: 1, 2`).join(';'), 'has 10 places'],
  ['places', '[{"name": "Oslo", "lat": 1}]', 'has no number as the latitude'],
  ['places', '[{"name": ', 'is not JSON'],
  ['games', 'sling-shooter tetris', 'has the unknown game "tetris"'],
  ['games', 'constructor', 'has the unknown game'],
  ['games', 'jetpack-run jetpack-run', 'twice'],
  ['games', ',', 'names no game'],
  ['author-url', 'javascript:alert(1)', 'uses javascript:'],
  ['author-url', ' java\nscript:alert(1)', 'uses javascript:'],
  ['author-url', 'data:text/html,x', 'uses data:'],
  ['author-url', 'example.com/us', 'is not a URL'],
  ['units', 'kelvin', 'one of celsius, fahrenheit'],
];

describe("the lobby's attributes", () => {
  useLobbies();

  for (const [name, value, meant] of GOOD) {
    it(`read ${name} = ${JSON.stringify(value)}`, async () => {
      const lobby = await mountLobby();
      const fallback = lobby[name];
      lobby[name] = value;
      await nextTask();
      expect([lobby[name], warnings]).to.eql([meant, []]);
      lobby[name] = null;
      expect(lobby[name]).to.eql(fallback);
    });
  }

  for (const [attribute, value, says] of BAD) {
    it(`give one clear error and the default for ${attribute}=${JSON.stringify(value)}`, async () => {
      const lobby = await mountLobby();
      const log = logEvents();
      const name = attribute.replace('-u', 'U');
      const fallback = lobby[name];
      lobby.setAttribute(attribute, value);
      await nextTask();
      lobby.heading = 'Another change';
      await nextTask();
      expect([log.types, warnings.length, lobby[name]]).to.eql([['game-error'], 1, fallback]);
      expect(log.of('game-error')[0]).to.include({
        game: 'arcade-lobby',
        kind: 'attribute',
        attribute,
        value,
      });
      expect(log.of('game-error')[0].message).to.contain(says).and.contain('It accepts');
    });
  }

  it('show no link that may not be followed', async () => {
    const lobby = await mountLobby('author-url="javascript:alert(1)"');
    await enter(lobby);
    expect(part(lobby, 'introduction-panel').querySelectorAll('a')).to.have.length(0);
  });

  it('show markup in a place name as text', async () => {
    const lobby = await arrive('places="<img src=x>: 1, 2; B: 3, 4; C: 5, 6; D: 7, 8"');
    expect(columns(lobby)).to.eql([['<img src=x>', 'D'], ['B'], ['C']]);
  });

  for (const attributes of [
    'weather-endpoint="proxy.example"',
    'weather-provider="openweather" weather-key="K" weather-endpoint=""',
  ]) {
    it(`ask no service at all with ${attributes}`, async () => {
      const log = logEvents();
      const lobby = await arrive(`places="Oslo: 60, 10" ${attributes}`);
      expect([readings(lobby), service.fetched, log.types]).to.eql([
        { Oslo: 'Unavailable' },
        [],
        ['game-error'],
      ]);
      expect(log.of('game-error')[0].message).to.contain('No weather is asked for.');
    });
  }

  it('warn of a misspelt name or message key', async () => {
    await arrive(`weatherKey="K" messages='{"lobby.setings": "x", "play": "Go"}'`);
    expect(warnings).to.eql([
      '<arcade-lobby>: There is no attribute "weatherkey". Did you mean "weather-key"?',
      '<arcade-lobby>: There is no message "lobby.setings". Did you mean "lobby.settings"?',
    ]);
  });
});
