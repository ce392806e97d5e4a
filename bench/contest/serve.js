// The built server in a process of its own, on a clock that runs fast, so that no player need wait out their minute.
import { startServer } from '../../server/dist/server.js';

const { startedAt, speed, ...options } = JSON.parse(process.argv[2]);
const midnight = Date.parse('2027-06-01T00:00:00Z');
const now = () => midnight + (Date.now() - startedAt) * speed;
const { url, stop } = await startServer({ ...options, host: '127.0.0.1', port: 0, now });

process.on('message', () => process.send(process.resourceUsage()));
process.on('disconnect', stop);
process.send(url);
