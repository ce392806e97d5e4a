import 'sling-shooter';
import 'sling-shooter/dist/standalone/sling-shooter.js';
import { createRun, verifyReplay } from 'sling-shooter/headless';

const settings = { seed: 'a', spawnInterval: '50ms', lives: 0, timeLimit: 20 };
const run = createRun('sling-shooter', settings);
while (run.snapshot().phase === 'playing') {
  run.act({ type: 'shoot', pullX: 0, pullY: 1 });
  run.step(30);
}
console.log(
  JSON.stringify({
    ...run.snapshot(),
    verdict: verifyReplay(run.replay(), { game: 'sling-shooter', ...settings }),
  }),
);
