import { createRun, verifyReplay } from 'sling-shooter/headless';
import { checkRules } from 'sling-shooter/kit/rules';
import rules from './rules.js';

console.log(checkRules(rules));

const run = createRun(rules, { seed: 'a' });
run.act({ type: 'steer', x: 100 });
run.step(Infinity);
console.log(verifyReplay(run.replay(), { game: rules, seed: 'a' }));
