import { compareVerifiers, timeVerifying } from '../replays.js';
import { atLeast, atMost, figure } from '../table.js';

const SECONDS = 600;

async function minuteOfArcade() {
  const { today, released } = await compareVerifiers({ mode: 'arcade', timeLimit: 60 }, [...'abcdefgh']);
  return {
    measure: 'Verifying a minute of arcade, beside release d889c79',
    ...atMost(today.ms / released.ms, 0.5, '×'),
    detail: `${figure(today.ms)} ms, against ${figure(released.ms)} ms`,
  };
}

async function longReplays() {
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

export const measure = async () => [await minuteOfArcade(), ...(await longReplays())];
