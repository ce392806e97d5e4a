import type { Emitter, StartRequestEvent } from '../element/events.js';
import type { Configuration } from './configuration.js';
import type { Lifecycle, Preparation } from './lifecycle.js';
import type { RunPlan } from './run/services.js';
import type { PlayerRequest } from './screens/buttons.js';
import { Wait } from './start-gate.js';

interface RequestContext {
  events: Emitter;
  lifecycle: Lifecycle;
  config: Configuration;
  restoreKeptRun: Preparation<RunPlan>;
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

function requestStart(resumed: true | undefined, from: Element, context: RequestContext): boolean {
  const { events, lifecycle, config } = context;
  const restore = resumed && context.restoreKeptRun;
  // A lock keeps new runs from starting. A kept one was let in before.
  if (lifecycle.isStarting || (config.options.locked && !restore)) return false;
  // Before the request, so that a host which cancels it and then calls start() gets what was on screen.
  if (lifecycle.state.phase === 'ready') config.acceptOffer();
  const wait = new Wait();
  const waitUntil: StartRequestEvent['waitUntil'] = (promise) => wait.add(promise);
  const isGranted = events.emit('start-request', resumed ? { resumed } : {}, from, { waitUntil });
  wait.dispatched();
  if (!isGranted) return false;
  if (wait.isPending) lifecycle.startAfter(wait, restore);
  else void lifecycle.start(true, restore);
  return true;
}

/**
 * Sends the player's wish out from the element where they acted, as an event that the page may cancel.
 * Unless it does, this carries the wish out and returns true.
 */
export function sendRequest(request: PlayerRequest, from: Element, context: RequestContext): boolean {
  if (request.type === 'start-request') return requestStart(request.resumed, from, context);
  const { type, ...fields } = request;
  const isGranted = context.events.emit(type, fields, from);
  if (isGranted) grant(request, context);
  return isGranted;
}
