import type { Emitter } from '../element/events.js';
import type { Configuration } from './configuration.js';
import type { Lifecycle } from './lifecycle.js';
import type { PlayerRequest } from './screens/buttons.js';

function grant(request: PlayerRequest, lifecycle: Lifecycle, config: Configuration): void {
  switch (request.type) {
    case 'start-request':
      void lifecycle.start(true);
      break;
    case 'pause-request':
      lifecycle.pause('player');
      break;
    case 'resume-request':
      lifecycle.resume(true);
      break;
    case 'reset-request':
      lifecycle.reset();
      break;
    case 'mute-request':
      config.change('muted', String(request.muted));
      break;
    case 'config-request':
      config.change(request.attribute, request.value);
      break;
    case 'share-request':
      // The Share button does the rest itself.
      break;
  }
}

/**
 * Sends the player's wish out from the element where they acted, as an event that the page may cancel.
 * Unless it does, this carries the wish out and returns true.
 */
export function sendRequest(
  request: PlayerRequest,
  from: Element,
  { events, lifecycle, config }: { events: Emitter; lifecycle: Lifecycle; config: Configuration },
): boolean {
  const { type, ...fields } = request;
  // Before the request, so that a host which cancels it and then calls start() gets what was on screen.
  if (type === 'start-request' && lifecycle.state.phase === 'ready') config.acceptOffer();
  const isGranted = events.emit(type, fields, from);
  if (isGranted) grant(request, lifecycle, config);
  return isGranted;
}
