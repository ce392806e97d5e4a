import { Run } from '../core/run.js';
import { download } from '../element/download.js';
import type { Replays } from './replay/replays.js';
import type { ReplayServices } from './replay/services.js';
import { Presentation } from './run/presentation.js';

/**
 * Downloads the code for replays, and hands it the two classes that it shares with a played run. If it imported
 * them, they would have to load with the title screen: see `SHARED` in vite.config.ts.
 */
export async function loadReplays(services: Omit<ReplayServices, 'Run' | 'Presentation'>): Promise<Replays> {
  const { Replays } = await download(() => import('./replay/replays.js'));
  return new Replays({ ...services, Run, Presentation });
}
