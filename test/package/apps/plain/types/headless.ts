import { createRun, verifyReplay, type HeadlessRun, type Replay } from 'sling-shooter/headless';

const run = createRun('sling-shooter', { seed: 'a', timeLimit: '1:30', lives: 5 });
run.act({ type: 'shoot', pullX: 0, pullY: 1 });
for (const event of run.step(60)) if (event.type === 'score') event.points satisfies number;
for (const event of run.end()) if (event.type === 'game-over') event.reason satisfies string;
run.snapshot().groundY satisfies number;
run.replay() satisfies Replay;
run satisfies HeadlessRun<'sling-shooter'>;

const verdict = verifyReplay('{}', { game: 'sling-shooter', seed: 'a', allow: ['fieldWidth', 'end'] });
if (verdict.ok) verdict.settings.lives satisfies number;

// @ts-expect-error Not a setting that can be allowed.
verifyReplay('{}', { game: 'sling-shooter', allow: ['score'] });
// @ts-expect-error Not a game.
createRun('chess');
// @ts-expect-error Not a setting.
createRun('sling-shooter', { life: 5 });
// @ts-expect-error Not an action.
run.act({ type: 'jump' });
