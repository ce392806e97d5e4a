// The lobby's side of the gamepad. It is downloaded when there is one.
import type { Host } from '../element/base-element.js';
import type { ReadPads } from '../gamepad/arrival.js';
import { Menus } from '../gamepad/menus.js';
import { Poller } from '../gamepad/poller.js';

export interface LobbyGamepadOptions {
  host: Host;
  readPads: ReadPads;
  /** Whether focus is in the lobby, but not in its open game, which listens for itself. */
  hasFocus(): boolean;
  goBack(): void;
}

export function listenToGamepad({ host, readPads, hasFocus, goBack }: LobbyGamepadOptions): void {
  const menus = new Menus({ host, goBack });
  new Poller({ host, readPads, hasFocus, onPoll: (poll) => menus.steer(poll) });
}
