// Compiled by types.node.test.js against the built declarations, and never run. Each marked line must be an error.
import { createRun, verifyReplay } from 'sling-shooter/headless';
import { defineGame, pathSprite } from 'sling-shooter/kit';
import { defineRules, integer, keyword } from 'sling-shooter/kit/rules';

const rules = defineRules({
  tag: 'typed-game',
  field: { width: 9, height: 9 },
  settings: { lives: integer(3, 0, 9) },
  difficulties: { hard: { lives: 1 } },
  actions: { turn: { way: keyword('left', ['left', 'right']) }, jump: {} },
  cues: { jumped: { height: 0 } },
  achievements: { high: 'High' },
  health: ({ lives }) => lives,
  start({ settings }) {
    return { height: settings.lives };
  },
  apply(state, action, run) {
    if (action.type === 'turn') state.height += action.way.length;
    // @ts-expect-error
    state.height += action.way.length;
    // @ts-expect-error
    run.cue('fell');
    // @ts-expect-error
    run.cue('jumped', { width: 1 });
  },
  step(state, run) {
    run.cue('jumped', state);
    run.achieve('high');
    // @ts-expect-error
    run.achieve('low');
    // @ts-expect-error
    state.width = run.settings.timeLimit;
    // @ts-expect-error
    state.height = run.settings.life;
  },
});

// @ts-expect-error
defineRules({ ...rules, difficulties: { hard: { life: 1 } } });

const Game = defineGame({
  rules,
  messages: { title: 'Typed', hint: 'Jump', instructions: 'Jump.', cheer: 'Up!' },
  colors: { skin: 'red' },
  sprites: { hero: pathSprite(9) },
  inputs: { jump: { keys: ['Space'] } },
  controls: ({ act, isHeld }) => ({
    tick() {
      if (isHeld('jump')) act({ type: 'jump' });
      // @ts-expect-error
      isHeld('duck');
      // @ts-expect-error
      act({ type: 'turn', way: 'up' });
    },
  }),
  draw(state, { sprite, text, message, colors }) {
    sprite('hero', { x: 0, y: state.height });
    text(message('cheer') + colors.skin + colors.accent, { x: 0, y: 0, color: 'skin' });
    // @ts-expect-error
    sprite('villain', { x: 0, y: 0 });
    // @ts-expect-error
    text(colors.hair, { x: 0, y: 0 });
    // @ts-expect-error
    message('boo');
    // @ts-expect-error
    state.height = 1;
  },
  onCue: {
    jumped: ({ height }, { label }) => label(height.toFixed(), { x: 0, y: 0 }),
    // @ts-expect-error
    fell() {},
  },
});

const game = new Game();
game.lives = game.snapshot().state.height;
game.imageHero = game.seed;
game.addEventListener('score', ({ detail }) => detail.points.toFixed());
// @ts-expect-error
game.imageVillain = '';

createRun(rules, { lives: 1 }).act({ type: 'turn', way: 'left' });
// @ts-expect-error
createRun(rules).act({ type: 'duck' });
// @ts-expect-error
verifyReplay('', { game: rules, life: 1 });
