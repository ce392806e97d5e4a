// All that an element knows of gamepads until there is one. The rest of this folder is downloaded then.
import { whileConnected, type Host } from '../element/base-element.js';
import type { ErrorReporter } from '../element/events.js';

/** Gives the connected pads, as they are now. */
export type ReadPads = () => Gamepad[];

/** Only with the standard mapping is it known which button is which. */
function standardPads(view: Window | null): Gamepad[] {
  try {
    const pads = [...view!.navigator.getGamepads()];
    return pads.filter((pad): pad is Gamepad => pad?.mapping === 'standard' && pad.connected);
  } catch {
    // A frame's policy may forbid gamepads, and an insecure page may lack them.
    return [];
  }
}

/** Calls `listen` once, when there is a pad. If its download fails, the next pad that connects tries again. */
export function whenGamepadArrives(
  host: Host,
  errors: ErrorReporter,
  listen: (readPads: ReadPads) => Promise<unknown>,
): void {
  const readPads = () => standardPads(host.ownerDocument.defaultView);
  let isListening = false;

  function check(): void {
    if (isListening || !readPads().length) return;
    isListening = true;
    listen(readPads).catch((error: Error) => {
      isListening = false;
      errors.fail({ kind: 'load', message: `The gamepad's code could not be loaded: ${error.message}` });
    });
  }

  whileConnected(host, (signal) => {
    host.ownerDocument.defaultView?.addEventListener('gamepadconnected', check, { signal });
    check();
  });
}
