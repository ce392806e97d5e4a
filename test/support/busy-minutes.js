// A minute of each game, played as fast and as erratically as a hand can. Such a run makes the longest token.
import { createRun } from '../../dist/headless.js';

function play(game, settings, [fewestTicks, mostTicks], choose) {
  let state = 16;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const run = createRun(game, { seed: 'k3j2h4g5f6d', timeLimit: 60, ...settings });
  for (let snapshot = run.snapshot(); snapshot.phase !== 'over'; snapshot = run.snapshot()) {
    run.act(choose({ random, pick, snapshot }));
    run.step(fewestTicks + Math.round(random() * (mostTicks - fewestTicks)));
  }
  return run.replay();
}

/** As the element rounds a pull. */
const round = (pull) => Math.round(pull * 200) / 200;

export const BUSY_MINUTES = {
  'sling-shooter': () =>
    play('sling-shooter', { mode: 'arcade', lives: 0 }, [18, 22], ({ random }) => {
      const [angle, power] = [(random() - 0.5) * 2.4, 0.4 + random() * 0.6];
      return { type: 'shoot', pullX: round(Math.sin(angle) * power), pullY: round(Math.cos(angle) * power) };
    }),

  'whack-a-mole': () =>
    play('whack-a-mole', { spawnInterval: 0.1 }, [4, 11], ({ pick, snapshot }) => ({
      type: 'whack',
      hole: pick(snapshot.entities)?.hole ?? 0,
    })),

  'jetpack-run'() {
    const held = {};
    return play('jetpack-run', { health: 0 }, [0, 12], ({ pick }) => {
      const control = pick(['left', 'right', 'thrust', 'dive', 'throw']);
      if (control === 'dive' || control === 'throw') return { type: control };
      held[control] = !held[control];
      return { type: 'hold', control, down: held[control] };
    });
  },

  'sky-bombardier': () =>
    play('sky-bombardier', { energy: 0, missiles: 99 }, [2, 12], ({ pick }) =>
      pick([
        { type: 'bomb' },
        { type: 'missile' },
        { type: 'nudge', direction: 'up' },
        { type: 'nudge', direction: 'down' },
      ]),
    ),
};
