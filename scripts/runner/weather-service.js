// A stand-in for both weather services, on loopback, that gives their documented replies.
import { createServer } from 'node:http';
import { listen, LOOPBACK } from '../browsers/network.js';

/**
 * `{}` is a good reply, which `readings` or `byLatitude` can change.
 * @typedef {object} Reply
 * @property {(object | null)[]} [readings] For Open-Meteo, by position.
 * @property {Record<string, object>} [byLatitude] For OpenWeatherMap.
 * @property {number} [status]
 * @property {unknown} [body]
 * @property {Record<string, string>} [headers]
 * @property {'head' | 'body'} [hang] Gives no reply, or half of one.
 * @property {boolean} [drop] Hangs up.
 */

const WMO_CODES = [61, 2, 0, 0, 95, 1, 73, 3, 45];

/**
 * @param {URLSearchParams} query
 * @param {Reply} reply
 */
function openMeteo(query, { readings = [] }) {
  const longitudes = query.get('longitude')?.split(',').map(Number) ?? [];
  const places = (query.get('latitude') ?? '').split(',').map((latitude, index) => ({
    // The model's grid cell, which is not quite the place that was asked for.
    latitude: Number(latitude) + 0.02,
    longitude: longitudes[index] - 0.01,
    timezone: 'GMT',
    ...(index > 0 && { location_id: index }),
    current_units: {
      time: 'iso8601',
      interval: 'seconds',
      temperature_2m: '°C',
      weather_code: 'wmo code',
      is_day: '',
    },
    current:
      readings[index] === null
        ? undefined
        : {
            time: '2026-03-04T12:15',
            interval: 900,
            temperature_2m: temperatureAt(latitude),
            weather_code: WMO_CODES[index],
            is_day: Math.abs(longitudes[index]) < 100 ? 1 : 0,
            ...readings[index],
          },
  }));
  return places.length === 1 ? places[0] : places;
}

/** @type {(query: URLSearchParams, reply: Reply) => object} */
const openWeatherMap = (query, { byLatitude }) => ({
  coord: { lon: Number(query.get('lon')), lat: Number(query.get('lat')) },
  weather: [
    { id: 500, main: 'Rain', icon: '10n' },
    { id: 701, main: 'Mist', icon: '50n' },
  ],
  main: { temp: temperatureAt(query.get('lat')) + (query.get('units') === 'metric' ? 0 : 273.15) },
  name: 'Exampleton',
  cod: 200,
  ...byLatitude?.[query.get('lat') ?? ''],
});

/**
 * Colder towards the poles, so that a card shows which place's reading it got.
 * @param {string | null} latitude
 */
const temperatureAt = (latitude) => 30 - Math.abs(Number(latitude)) / 2;

/** `replies` is what the next requests get, the last one for ever. */
export async function startWeatherService() {
  /** @type {{ replies: Reply[], requests: { method?: string, path: string, query: object }[] }} */
  const service = { replies: [], requests: [] };
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? '/', `http://${LOOPBACK}`);
    service.requests.push({ method: request.method, path: pathname, query: Object.fromEntries(query) });
    const reply = (service.replies.length > 1 ? service.replies.shift() : service.replies[0]) ?? {};
    if (reply.hang === 'head') return;
    if (reply.drop) return request.socket.destroy();
    response.writeHead(reply.status ?? 200, {
      'content-type': 'application/json',
      'access-control-allow-origin': '*',
      'access-control-expose-headers': '*',
      connection: 'close',
      ...reply.headers,
    });
    if (reply.hang) return response.write('[{"latitude":');
    const body = reply.body ?? (query.has('lat') ? openWeatherMap : openMeteo)(query, reply);
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  const port = await listen(server.unref());
  return Object.assign(service, {
    url: `http://${LOOPBACK}:${port}/weather`,
    hangUp: () => server.closeAllConnections(),
  });
}

/**
 * The runner's side of test/lobby/support/weather.js. Each test gets a path of its own.
 * @returns {import('@web/test-runner').TestRunnerPlugin<any>}
 */
export function weatherPlugin() {
  /** @type {ReturnType<typeof startWeatherService> | undefined} */
  let started;
  let tests = 0;
  return {
    name: 'weather-service',
    async executeCommand({ command, payload }) {
      if (!command.startsWith('weather-')) return undefined;
      const service = await (started ??= startWeatherService());
      if (command === 'weather-start') {
        service.hangUp();
        service.replies = [];
        return `${service.url}/${++tests}`;
      }
      if (command === 'weather-reply') service.replies = payload.replies;
      return service.requests.filter(({ path }) => path.endsWith(`/${tests}`));
    },
  };
}
