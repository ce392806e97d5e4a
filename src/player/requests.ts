import type { Emitter, StartRequestEvent } from '../element/events.js';
import type { Configuration } from './configuration.js';
import type { Lifecycle } from './lifecycle.js';
import type { PlayerRequest } from './screens/buttons.js';
import { Wait } from './start-gate.js';

interface RequestContext {
  events: Emitter;
  lifecycle: Lifecycle;
  config: Configuration;
}

function grant(request: PlayerRequest, { lifecycle, config }: RequestContext): void {
  switch (request.type) {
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

function requestStart(from: Element, { events, lifecycle, config }: RequestContext): boolean {
  if (lifecycle.isStarting || config.options.locked) return false;
  // Before the request, so that a host which cancels it and then calls start() gets what was on screen.
  if (lifecycle.state.phase === 'ready') config.acceptOffer();
  const wait = new Wait();
  const waitUntil: StartRequestEvent['waitUntil'] = (promise) => wait.add(promise);
  const isGranted = events.emit('start-request', {}, from, { waitUntil });
  wait.dispatched();
  if (!isGranted) return false;
  if (wait.isPending) lifecycle.startAfter(wait);
  else void lifecycle.start(true);
  return true;
}

/**
 * Sends the player's wish out from the element where they acted, as an event that the page may cancel.
 * Unless it does, this carries the wish out and returns true.
 */
export function sendRequest(request: PlayerRequest, from: Element, context: RequestContext): boolean {
  const { type, ...fields } = request;
  if (type === 'start-request') return requestStart(from, context);
  const isGranted = context.events.emit(type, fields, from);
  if (isGranted) grant(request, context);
  return isGranted;
}
