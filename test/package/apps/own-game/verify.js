import { readFileSync } from 'node:fs';
import { verifyReplay } from 'sling-shooter/headless';
import rules from './rules.js';

const replay = readFileSync('replay.json', 'utf8');
console.log(JSON.stringify(verifyReplay(replay, { game: rules, allow: ['seed'] })));
