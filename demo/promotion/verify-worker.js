import { parentPort } from 'node:worker_threads';
import { verifyReplay } from 'sling-shooter/headless';
import { SETTINGS } from './terms.js';

parentPort.on('message', ({ replay, seed }) => {
  const expected = { game: 'sling-shooter', seed, ...SETTINGS, maxTime: SETTINGS.timeLimit };
  parentPort.postMessage(verifyReplay(replay, expected));
});
