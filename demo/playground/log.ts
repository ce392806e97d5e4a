import { make } from '../common/dom.js';

const MOST_LINES = 200;

/** A replay can run to thousands of actions. */
const withoutActions = (key: string, value: unknown) =>
  key === 'actions' && Array.isArray(value) ? `(${value.length} actions)` : value;

/** Adds a line at the top of the log. The data is only ever shown as text. */
export function addToLog(log: Element, name: string, data: unknown) {
  const json = JSON.stringify(data, withoutActions, 1).replace(/\n */g, ' ');
  log.prepend(make('p', {}, make('b', {}, name), ' ', json));
  log.children[MOST_LINES]?.remove();
}
