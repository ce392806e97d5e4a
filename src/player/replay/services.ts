import type { Run } from '../../core/run.js';
import type { Store } from '../../storage/store.js';
import type { Gameplay } from '../definition.js';
import type { Lifecycle } from '../lifecycle.js';
import type { Presentation } from '../run/presentation.js';
import type { RunServices } from '../run/services.js';

/** All that the code for replays is given. Of the runtime it imports only types. */
export interface ReplayServices extends RunServices {
  Run: typeof Run;
  Presentation: typeof Presentation;
  store: Store;
  lifecycle: Lifecycle;
  rulesNumber: number;
  /** Nothing if it failed to download, which the host has been told. */
  loadGameplay(mode: string): Promise<Gameplay | undefined>;
  /** Called when what the title screen offers has changed. */
  onChange(): void;
}
