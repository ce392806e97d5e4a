// Reads a lobby's attributes and children, and finds what is wrong with them.
import type { Problem } from '../core/settings.js';
import { parseAttributes, toAttribute } from '../element/attributes.js';
import { unusableValue, type Diagnostic } from '../element/diagnostics.js';
import { misspellings } from '../element/misspellings.js';
import { lobbyAttributes, type LobbyOptions } from './attributes.js';
import { isGameTag, type GameTag } from './catalogue.js';
import { MESSAGES } from './messages.js';

export interface Configuration {
  options: LobbyOptions;
  problems: Problem[];
  /** The games in the carousel. */
  tags: readonly GameTag[];
  /** Why no weather may be asked for, if the host's attributes leave no safe way. */
  weatherObstacle?: Diagnostic;
}

function findWeatherObstacle(options: LobbyOptions, problems: Problem[]): Diagnostic | undefined {
  const { weatherProvider, weatherKey, weatherEndpoint } = options;
  if (weatherProvider === 'none') return undefined;
  // The default would go around the host's proxy, or hand its key to another service.
  const unsafe = problems.find(
    ({ name }) =>
      name === 'weatherEndpoint' || (name === 'weatherProvider' && (weatherKey || weatherEndpoint)),
  );
  if (unsafe) return { ...unusableValue(unsafe), message: `${unsafe.message} No weather is asked for.` };
  if (weatherProvider !== 'openweathermap' || weatherKey || weatherEndpoint) return undefined;
  const message =
    'OpenWeatherMap needs a weather-key, or a weather-endpoint that adds one. No weather is asked for.';
  return { attribute: 'weather-key', value: '', message };
}

export function readConfiguration(host: Element): Configuration {
  const { values: options, set, problems } = parseAttributes(lobbyAttributes, [host]);
  const children = [...host.children].map(({ localName }) => localName).filter(isGameTag);
  const tags = set.includes('games') ? options.games : [...new Set([...options.games, ...children])];
  return { options, problems, tags, weatherObstacle: findWeatherObstacle(options, problems) };
}

export function validateAttributes(host: Element, config: Configuration): Diagnostic[] {
  const { options, problems, weatherObstacle } = config;
  return [
    ...problems.map(unusableValue).filter(({ attribute }) => attribute !== weatherObstacle?.attribute),
    ...(weatherObstacle ? [weatherObstacle] : []),
    ...misspellings('attribute', host.getAttributeNames(), Object.keys(lobbyAttributes).map(toAttribute)),
    ...misspellings('message', Object.keys(options.messages), Object.keys(MESSAGES)),
  ];
}
