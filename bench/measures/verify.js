import { timeVerifying } from '../replays.js';
import { atLeast, figure } from '../table.js';

const SECONDS = 600;

export async function measure() {
  const costs = await timeVerifying({
    classic: { mode: 'classic', timeLimit: SECONDS },
    // Without lives it lasts, and its last minutes are far more crowded than a real run's.
    arcade: { mode: 'arcade', lives: 0, timeLimit: SECONDS },
  });
  return Object.entries(costs).map(([mode, { ms, bytes }]) => {
    const speed = Math.round((SECONDS * 1000) / ms);
    return {
      measure: `Verifying a ten-minute ${mode} replay`,
      ...(mode === 'classic'
        ? atLeast(speed, 500, '× real time')
        : { result: `${figure(speed)} × real time` }),
      detail: `${figure(ms)} ms for ${figure(bytes)} B of JSON`,
    };
  });
}
