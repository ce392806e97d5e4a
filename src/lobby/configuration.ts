import { defaultsOf, readValues, type Problem } from '../core/settings.js';
import { readAttributes, toAttribute } from '../element/attributes.js';
import { lobbyAttributes, type LobbyOptions } from './attributes.js';
import { isGameTag, type GameTag } from './catalogue.js';

export interface Configuration {
  options: LobbyOptions;
  problems: Problem[];
  /** The games in the carousel. */
  tags: readonly GameTag[];
}

export function readConfiguration(host: Element): Configuration {
  const { values, problems } = readValues(
    lobbyAttributes,
    readAttributes(lobbyAttributes, [host]),
    toAttribute,
  );
  const options = { ...defaultsOf(lobbyAttributes), ...values } as LobbyOptions;
  const written = values.games ? [] : [...host.children].map(({ localName }) => localName).filter(isGameTag);
  return { options, problems, tags: [...new Set([...options.games, ...written])] };
}
