import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { setHidden } from '../host-page/support/spies.js';
import { clock, logEvents, nextTask, part, parts, textOf, until } from '../support/game.js';
import {
  arrive,
  card,
  choose,
  enter,
  mountLobby,
  push,
  readings,
  tap,
  untilAnswered,
  useLobbies,
  WEATHER_KEY,
} from './support/lobby.js';
import { installWallClock, service } from './support/weather.js';

const OSLO = 'places="Oslo: 60, 10.75"';
const TWO = 'places="Oslo: 60, 10.75; Lima: -12, -77.04"';
const OWM = 'weather-provider="openweathermap" weather-key="SECRET"';
const MINUTE = 60;

describe("the lobby's weather", () => {
  let time, log;
  useLobbies();
  beforeEach(() => {
    time = installWallClock();
    log = logEvents();
  });

  const errors = () => log.of('game-error').map(({ kind, message }) => `${kind}: ${message}`);

  async function answered(attributes, ...replies) {
    await service.reply(...replies);
    const lobby = await mountLobby(attributes);
    await enter(lobby);
    await untilAnswered(lobby);
    return lobby;
  }

  /** Checks that the next request comes after that long, and not a second sooner. */
  async function expectNextRequestIn(seconds) {
    const before = service.fetched.length;
    await time.pass(seconds - 1);
    expect(service.fetched.length, 'requests a second early').to.equal(before);
    await time.pass(1);
    expect(service.fetched.length, 'requests on time').to.be.above(before);
  }

  /** What a lobby makes of each of a list of codes, nine at a time. */
  async function skiesOf(attributes, codes, repliesFor) {
    const lobby = await answered(attributes);
    const skies = [];
    for (let at = 0; at < codes.length; at += 9) {
      const batch = codes.slice(at, at + 9);
      await service.reply(...repliesFor(batch));
      lobby.places = batch.map((_, index) => ({
        name: `P${at + index}`,
        latitude: at + index,
        longitude: 0,
      }));
      await nextTask();
      await untilAnswered(lobby);
      skies.push(...batch.map((_, index) => readings(lobby)[`P${at + index}`].split(',')[0]));
      const undrawn = parts(lobby, 'weather-card').filter((one) => !one.querySelector('use').getBBox().width);
      expect(undrawn.map(textOf)).to.eql([]);
    }
    return skies;
  }

  const spread = (table) => [
    Object.values(table).flat(),
    Object.entries(table).flatMap(([sky, codes]) => codes.map(() => sky)),
  ];

  describe('from Open-Meteo', () => {
    it('asks for all nine places in one plain GET, and credits the service', async () => {
      const lobby = await answered('');
      const [request, ...others] = await service.requests();
      expect([request.method, others]).to.eql(['GET', []]);
      expect(request.query).to.eql({
        latitude: '51.51,40.71,35.68,30.04,-23.55,19.08,64.15,-1.29,-33.87',
        longitude: '-0.13,-74.01,139.69,31.24,-46.63,72.88,-21.94,36.82,151.21',
        current: 'temperature_2m,weather_code,is_day',
      });
      expect(readings(lobby)).to.include({
        London: 'Rain, 4°C',
        Reykjavík: 'Snow, -2°C',
        Sydney: 'Fog, 13°C',
      });
      const links = [...part(lobby, 'attribution').children].map((link) => `${textOf(link)} ${link.href}`);
      expect(links).to.eql([
        'Weather data by Open-Meteo.com https://open-meteo.com/',
        'CC BY 4.0, rounded https://creativecommons.org/licenses/by/4.0/',
      ]);
      expect(errors()).to.eql([]);
    });

    it('reads one place, which comes as an object, and takes zero as a temperature and a code', async () => {
      const lobby = await answered(OSLO, { readings: [{ temperature_2m: 0, weather_code: 0 }] });
      expect([readings(lobby), errors()]).to.eql([{ Oslo: 'Clear, 0°C' }, []]);
    });

    it('rounds without a minus zero, draws the night, and changes units without asking again', async () => {
      const lobby = await answered(OSLO, {
        readings: [{ temperature_2m: -0.4, weather_code: 0, is_day: 0 }],
      });
      expect(readings(lobby).Oslo).to.equal('Clear, 0°C');
      expect(card(lobby, 'Oslo').querySelector('use').getAttribute('href')).to.equal('#clear-night');
      lobby.units = 'fahrenheit';
      await nextTask();
      expect([readings(lobby).Oslo, service.fetched.length]).to.eql(['Clear, 31°F', 1]);
    });

    it('has an icon for all 28 codes, and one for any other', async () => {
      const [codes, skies] = spread({
        Clear: [0],
        'Mostly clear': [1],
        'Partly cloudy': [2],
        Cloudy: [3],
        Fog: [45, 48],
        Drizzle: [51, 53, 55],
        'Sleet or freezing rain': [56, 57, 66, 67],
        Rain: [61, 63, 65, 80, 81, 82],
        Snow: [71, 73, 75, 77, 85, 86],
        Thunderstorm: [95, 96, 99],
        'Conditions unknown': [4, 100, -1, null, '0'],
      });
      const reply = (batch) => [{ readings: batch.map((code) => ({ weather_code: code })) }];
      expect(await skiesOf(OSLO, codes, reply)).to.eql(skies);
    });

    for (const [what, reading] of Object.entries({
      null: { temperature_2m: null },
      'no current': null,
      text: { temperature_2m: '7' },
      kelvin: { temperature_2m: 280 },
    })) {
      it(`shows the other places when one has ${what}`, async () => {
        const lobby = await answered(TWO, { readings: [reading] });
        expect(readings(lobby)).to.eql({ Oslo: 'Unavailable', Lima: 'Partly cloudy, 24°C' });
        expect(errors()).to.eql([
          'weather: Open-Meteo sent no usable temperature. There is no new weather for Oslo.',
        ]);
      });
    }

    it('trusts no place of a reply that holds too few', async () => {
      const lobby = await answered(TWO, { body: { current: { temperature_2m: 5, weather_code: 0 } } });
      expect(readings(lobby)).to.eql({ Oslo: 'Unavailable', Lima: 'Unavailable' });
      expect(errors()[0]).to.contain('sent 1 places for 2');
    });
  });

  describe('from OpenWeatherMap', () => {
    it("asks for each place in metric units, keeps the host's names, and credits the service", async () => {
      const lobby = await answered(`${TWO} ${OWM}`);
      expect((await service.requests()).map(({ query }) => query)).to.have.deep.members([
        { lat: '60', lon: '10.75', units: 'metric', appid: 'SECRET' },
        { lat: '-12', lon: '-77.04', units: 'metric', appid: 'SECRET' },
      ]);
      expect(readings(lobby)).to.eql({ Oslo: 'Rain, 0°C', Lima: 'Rain, 24°C' });
      const link = part(lobby, 'attribution').firstElementChild;
      expect([textOf(link), link.href]).to.eql([
        'Weather data provided by OpenWeather',
        'https://openweathermap.org/',
      ]);
      expect(localStorage.getItem(WEATHER_KEY)).to.not.contain('SECRET');
    });

    it("shows the host's copy of its logo in the credit, at a size that fits", async () => {
      const logo = '<svg slot="weather-logo" width="600" height="260" aria-hidden="true"></svg>';
      const lobby = await arrive(`${TWO} ${OWM} width="280" height="500"`, logo);
      const link = part(lobby, 'attribution').firstElementChild;
      expect(link.contains(lobby.firstChild.assignedSlot)).to.equal(true);
      expect(lobby.firstChild.getBoundingClientRect().height).to.be.within(20, 30);
      expect(link.offsetWidth).to.be.below(280);
    });

    it('has an icon for each group of ids, and one for any other', async () => {
      const [ids, skies] = spread({
        Thunderstorm: [200, 232],
        Drizzle: [300, 321],
        Rain: [500, 504, 520, 531],
        'Sleet or freezing rain': [511, 611, 616],
        Snow: [600, 602, 622],
        Fog: [701, 741],
        'Haze or dust': [711, 721, 731, 751, 761, 762],
        'Strong wind': [771, 781],
        Clear: [800],
        'Mostly clear': [801],
        'Partly cloudy': [802],
        Cloudy: [803, 804],
        'Conditions unknown': [905, null],
      });
      const byLatitude = Object.fromEntries(
        ids.map((id, index) => [index, { weather: id ? [{ id, icon: '01n' }] : [] }]),
      );
      expect(await skiesOf(`${OSLO} ${OWM}`, ids, () => [{ byLatitude }])).to.eql(skies);
    });

    it('shows the other places when one has no temperature', async () => {
      const lobby = await answered(`${TWO} ${OWM}`, { byLatitude: { 60: { main: { temp: null } } } });
      expect([readings(lobby), errors().length]).to.eql([{ Oslo: 'Unavailable', Lima: 'Rain, 24°C' }, 1]);
    });

    it('asks nothing without a key or a proxy', async () => {
      const lobby = await answered(`${OSLO} weather-provider="openweathermap" weather-endpoint=""`);
      expect([readings(lobby), service.fetched]).to.eql([{ Oslo: 'Unavailable' }, []]);
      expect(log.of('game-error').map(({ attribute }) => attribute)).to.eql(['weather-key']);
    });
  });

  // The page's fetch is replaced, so these requests go no further than the test.
  for (const [attributes, address] of [
    ['', 'https://api.open-meteo.com/v1/forecast?latitude=60&'],
    ['weather-key="K"', 'https://customer-api.open-meteo.com/v1/forecast?latitude=60&'],
    [OWM, 'https://api.openweathermap.org/data/2.5/weather?lat=60&'],
  ]) {
    it(`addresses ${address} by default`, async () => {
      await answered(`${OSLO} ${attributes} weather-endpoint=""`);
      expect(service.fetched[0].slice(0, address.length)).to.equal(address);
      expect(service.fetched[0].endsWith('&apikey=K')).to.equal(attributes.includes('"K"'));
    });
  }

  const error = (reason) => ({ error: true, reason });
  const FAILURES = [
    ['', { status: 400, body: error('Invalid timezone') }, 'answered 400 (Invalid timezone)', 10 * MINUTE],
    ['', { status: 401, body: error('API key required') }, 'answered 401', 10 * MINUTE],
    ['', { status: 429, body: error('Minutely API request limit exceeded') }, 'answered 429', MINUTE],
    ['', { status: 429, body: error('Too many concurrent requests') }, 'answered 429', MINUTE],
    ['', { status: 429, body: error('Hourly API request limit exceeded') }, 'answered 429', 40 * MINUTE],
    ['', { status: 429, body: error('Daily API request limit exceeded') }, 'answered 429', 705 * MINUTE],
    ['', { status: 429, body: '', headers: { 'retry-after': '300' } }, 'answered 429.', 5 * MINUTE],
    ['', { status: 500, body: error('Internal') }, 'answered 500', MINUTE],
    ['', { body: '[{"latitude":60Unexpected error' }, 'not JSON', MINUTE],
    ['', { body: 'null' }, 'no usable temperature', 10 * MINUTE],
    ['', { drop: true }, 'could not be reached', MINUTE],
    [OWM, { status: 400, body: { cod: '400', message: 'wrong latitude' } }, '(wrong latitude)', 10 * MINUTE],
    [
      OWM,
      { status: 401, body: { cod: 401, message: 'Invalid API key SECRET.' } },
      '(Invalid API key ….)',
      10 * MINUTE,
    ],
    [
      OWM,
      { status: 429, body: { cod: 429, message: 'Your account is temporary blocked' } },
      'answered 429',
      10 * MINUTE,
    ],
    [OWM, { status: 500, body: '' }, 'answered 500.', MINUTE],
    [OWM, { body: '<html>' }, 'not JSON', MINUTE],
  ];
  for (const [provider, reply, says, wait] of FAILURES) {
    it(`says "unavailable" and waits ${wait} s after ${JSON.stringify(reply)}`, async () => {
      const lobby = await answered(`${OSLO} ${provider}`, reply);
      expect([readings(lobby).Oslo, errors().length]).to.eql(['Unavailable', 1]);
      expect(errors()[0])
        .to.match(/^weather: /)
        .and.contain(says);
      await service.reply({});
      await expectNextRequestIn(wait);
      await until(() => readings(lobby).Oslo === 'Rain, 0°C');
    });
  }

  for (const [provider, hang] of [
    ['', 'head'],
    ['', 'body'],
    [OWM, 'head'],
  ]) {
    it(`gives up after ten seconds with no ${hang} ${provider}`, async () => {
      await service.reply({ hang });
      const lobby = await arrive(`${OSLO} ${provider}`);
      await until(async () => (await service.requests()).length);
      await time.pass(9);
      expect(readings(lobby).Oslo).to.equal('Loading…');
      await time.pass(1);
      await untilAnswered(lobby);
      expect(readings(lobby).Oslo).to.equal('Unavailable');
      expect(errors()[0]).to.contain('did not answer within 10 s');
    });
  }

  describe('over time', () => {
    it('keeps a reading for ten minutes, across a new visit', async () => {
      (await answered(OSLO)).remove();
      await time.pass(4 * MINUTE);
      const lobby = await answered(OSLO, { readings: [{ temperature_2m: 9 }] });
      expect(readings(lobby).Oslo).to.equal('Rain, 0°C');
      await expectNextRequestIn(6 * MINUTE);
      await until(() => readings(lobby).Oslo === 'Rain, 9°C');
    });

    it('shows the last reading with its age, and waits twice as long after each failure', async () => {
      const lobby = await answered(OSLO, {}, { status: 503, body: '' });
      for (const [index, minutes] of [10, 1, 2, 4, 8, 10].entries()) {
        await expectNextRequestIn(minutes * MINUTE);
        await until(() => errors().length > index);
        await nextTask();
      }
      expect(readings(lobby).Oslo).to.equal('Rain, 0°C, 35 min ago');
      await time.pass(2 * 60 * MINUTE);
      expect(readings(lobby).Oslo).to.equal('Rain, 0°C, 2 h ago');
    });

    it('keeps to a limit across a new visit, and whatever the network does', async () => {
      (await answered(`${OSLO} ${OWM}`, { status: 429, body: '' })).remove();
      expect(readings(await answered(`${TWO} ${OWM}`))).to.eql({ Oslo: 'Unavailable', Lima: 'Unavailable' });
      dispatchEvent(new Event('online'));
      await expectNextRequestIn(10 * MINUTE);
    });

    for (const [limit, first, second] of [
      ['Daily', 705, 10],
      ['Hourly', 40, 2],
    ]) {
      it(`loses no second period when the service is late to lift its ${limit} limit`, async () => {
        await answered(OSLO, { status: 429, body: error(`${limit} API request limit exceeded`) });
        await expectNextRequestIn(first * MINUTE);
        await until(() => errors().length === 2);
        await expectNextRequestIn(second * MINUTE);
      });
    }

    it('tries again as soon as the network is back', async () => {
      const lobby = await answered(OSLO, { drop: true });
      await service.reply({});
      dispatchEvent(new Event('online'));
      await until(() => readings(lobby).Oslo === 'Rain, 0°C');
    });

    it('does not trust a reading from the future', async () => {
      (await answered(OSLO)).remove();
      await time.pass(-60 * MINUTE);
      await answered(OSLO);
      expect(service.fetched).to.have.length(2);
    });

    const ABSENCES = {
      'off screen': [(lobby) => (lobby.style.marginTop = '5000px'), (lobby) => (lobby.style.marginTop = '')],
      'in a hidden tab': [() => setHidden(true), () => setHidden(false)],
      'under a game': [(lobby) => choose(lobby, 'Whack-a-Mole'), (lobby) => push(lobby, 'Games')],
      'in the opening scene': [(lobby) => push(lobby, 'Exit'), enter],
    };
    for (const [where, [leave, comeBack]] of Object.entries(ABSENCES)) {
      it(`has no timer and asks nothing ${where}`, async () => {
        const lobby = await answered(OSLO);
        await push(lobby, 'Close');
        await leave(lobby);
        await until(() => !time.timers.size);
        await time.pass(30 * MINUTE);
        await clock.realFrame();
        expect(service.fetched).to.have.length(1);
        await comeBack(lobby);
        await until(() => service.fetched.length === 2);
      });
    }

    for (const [where, [leave, comeBack]] of Object.entries(ABSENCES)) {
      it(`asks on its return if the network came back while it was ${where}`, async () => {
        const lobby = await answered(OSLO, { drop: true });
        await push(lobby, 'Close');
        await leave(lobby);
        await until(() => !time.timers.size);
        await service.reply({});
        dispatchEvent(new Event('online'));
        await nextTask();
        expect(service.fetched).to.have.length(1);
        await comeBack(lobby);
        await until(() => readings(lobby).Oslo === 'Rain, 0°C');
      });
    }

    it('marks a reading whose age cannot be told, and does not wait for the clock to catch up', async () => {
      const lobby = await answered(OSLO, {}, { status: 503, body: '' });
      await time.pass(10 * MINUTE);
      await until(() => errors().length);
      await time.pass(-60 * MINUTE);
      await push(lobby, 'Close');
      await until(() => errors().length === 2);
      expect(readings(lobby).Oslo).to.equal('Rain, 0°C, Age unknown');
    });

    it('spends no call on a card that is gone', async () => {
      const lobby = await answered(TWO);
      await push(lobby, 'Close');
      await tap(lobby, card(lobby, 'Oslo'));
      await time.pass(10 * MINUTE);
      expect(service.fetched[1]).to.contain('latitude=-12&');
    });

    it("shows no reading under another provider's credit", async () => {
      const lobby = await answered(OSLO, {}, { status: 500, body: '' });
      lobby.weatherProvider = 'openweathermap';
      await until(() => readings(lobby).Oslo === 'Unavailable');
    });
  });

  it('has no cards and asks nothing with weather-provider="none"', async () => {
    const lobby = await arrive('weather-provider="none"');
    expect([readings(lobby), !!part(lobby, 'attribution'), service.fetched, time.timers.size]).to.eql([
      {},
      false,
      [],
      0,
    ]);
  });
});
