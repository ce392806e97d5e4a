import 'sling-shooter';
import 'sling-shooter/dist/standalone/sling-shooter.js';
import { createRun } from 'sling-shooter/headless';

const run = createRun('sling-shooter', { seed: 'a', spawnInterval: '50ms', lives: 0, timeLimit: 20 });
while (run.snapshot().phase === 'playing') {
  run.act({ type: 'shoot', pullX: 0, pullY: 1 });
  run.step(30);
}
console.log(JSON.stringify(run.snapshot()));
