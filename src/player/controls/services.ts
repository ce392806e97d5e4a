// What the element lends to its controls.
import type { FocusManager } from '../../element/focus.js';
import type { Companions } from '../companions.js';
import type { Lifecycle } from '../lifecycle.js';
import type { RunServices } from '../run/services.js';
import type { PlayerRequest } from '../screens/buttons.js';

export interface ControlsServices extends RunServices {
  lifecycle: Lifecycle;
  focus: FocusManager;
  companions: Companions;
  /** Sends a wish of the player's, as a screen's button does. */
  request(request: PlayerRequest): boolean;
}
