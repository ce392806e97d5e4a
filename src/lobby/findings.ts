import { toAttribute } from '../element/attributes.js';
import { toFinding, type Finding } from '../element/diagnostics.js';
import { suggest } from '../element/near-miss.js';
import { lobbyAttributes } from './attributes.js';
import type { Lobby } from './lobby.js';
import { OPENING_MESSAGES } from './messages.js';

/** Why no weather may be asked for, if the host's attributes leave no safe way. */
export function weatherObstacle({ config }: Lobby): Finding | undefined {
  const { weatherProvider, weatherKey, weatherEndpoint } = config.options;
  if (weatherProvider === 'none') return;
  // The default would go around the host's proxy, or hand its key to another service.
  const unsafe = config.problems.find(
    ({ name }) =>
      name === 'weatherEndpoint' || (name === 'weatherProvider' && (weatherKey || weatherEndpoint)),
  );
  if (unsafe) return { ...toFinding(unsafe), message: `${unsafe.message} No weather is asked for.` };
  if (weatherProvider !== 'openweathermap' || weatherKey || weatherEndpoint) return;
  const message =
    'OpenWeatherMap needs a weather-key, or a weather-endpoint that adds one. No weather is asked for.';
  return { attribute: 'weather-key', value: '', message };
}

/** All that is wrong with a lobby's attributes. */
export function findingsOf(lobby: Lobby): Finding[] {
  const { host, config, entrance } = lobby;
  const obstacle = weatherObstacle(lobby);
  return [
    ...config.problems.map(toFinding).filter(({ attribute }) => attribute !== obstacle?.attribute),
    ...(obstacle ? [obstacle] : []),
    ...suggest('attribute', host.getAttributeNames(), Object.keys(lobbyAttributes).map(toAttribute)),
    ...suggest(
      'message',
      Object.keys(config.options.messages),
      Object.keys({ ...OPENING_MESSAGES, ...entrance.messages }),
    ),
  ];
}
