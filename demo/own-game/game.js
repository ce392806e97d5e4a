import { defineGame, fillCircle, fillPath, pathSprite, repeatAcross, sweep, tune } from 'sling-shooter/kit';
import rules, { BASKET } from './rules.js';

const APPLE = 'M0-13C22-26 28 20 6 20Q0 17-6 20C-28 20-22-26 0-13';
const PEAR = 'M0-17C11-17 7-6 14 2C26 27-26 27-14 2C-7-6-11-17 0-17';
const BOMB = 'M0-15a18 18 0 1 0 .1 0';
const LEAF = 'M0-15Q2-27 15-24Q12-13 0-15';
const SHINE = 'M-12 4q-3-10 6-12q-4 5-6 12';
const RIM = 'M-49-7h98a6 7 0 0 1 0 14h-98a6 7 0 0 1 0-14';
const WEAVE = 'M-43 16h86v4h-86zM-40 28h80v4h-80zM-26 0h4v39h-4zM-2 0h4v41h-4zM22 0h4v39h-4z';

export default defineGame({
  rules,
  messages: {
    title: 'Fruit Catch',
    hint: 'Catch the fruit, dodge the bombs!',
    'hint.keys': 'Drag, or use {left} and {right}',
    instructions: 'Move the basket with {left} and {right}. Catch the fruit, and dodge the bombs.',
  },
  colors: { background: '#6cc6f5', apple: '#f5455c', pear: '#c6e04a', leaf: '#3fae62', grass: '#7fd06e' },
  sprites: {
    apple: pathSprite(54, [APPLE, 'apple'], [LEAF, 'leaf'], [SHINE, '#fffa', 0]),
    pear: pathSprite(54, [PEAR, 'pear'], [LEAF, 'leaf'], ['M-9 14q-5-7 3-13q-3 7-3 13', '#fffc', 0]),
    star: pathSprite(54, ['M0-23L7-8 23-6 11 5 14 21 0 13-14 21-11 5-23-6-7-8Z', 'accent']),
    bomb: pathSprite(54, ['M6-12l1-11 6 3 7-2-6 14z', 'accent'], [BOMB, '#4a4370'], [SHINE, '#fff7', 0]),
    basket: pathSprite(
      116,
      ['M-48 0h96l-9 36q-39 12-78 0z', '#c98a4b'],
      [WEAVE, '#0002', 0],
      [RIM, '#e9b571'],
    ),
  },
  inputs: {
    left: { keys: ['ArrowLeft', 'KeyA'], gamepad: ['left'] },
    right: { keys: ['ArrowRight', 'KeyD'], gamepad: ['right'] },
  },

  controls: ({ state, act, isHeld }) => ({
    pointerDown: ({ x }) => act({ type: 'steer', x }),
    pointerMove: ({ x }) => isHeld('pointer') && act({ type: 'steer', x }),
    tick() {
      const way = Number(isHeld('right')) - Number(isHeld('left'));
      if (way) act({ type: 'steer', x: state.x + way * 7 });
    },
  }),

  backdrop({ context, colors, viewport }) {
    const { left, right, bottom } = viewport;
    const row = (y, radius, color) =>
      repeatAcross(viewport, radius * 1.3, (x, chance) => {
        fillCircle(context, { x, y: y - (chance * radius) / 2, radius }, color);
      });
    for (const radius of [80, 56, 36]) fillCircle(context, { x: 270, y: 190, radius }, '#fffbe666');
    row(600, 130, '#9bd8b4');
    row(570, 36, colors.leaf);
    fillPath(context, `M${left} 560H${right}V${bottom}H${left}z`, colors.grass, 0);
    for (const x of [-10, 370]) fillPath(context, `M${x - 18} 0v560l-14 32h64l-14-32V0z`, '#a9713f');
    row(30, 56, '#2c8a55');
    row(10, 42, colors.leaf);
  },

  draw(state, { sprite, time, reducedMotion }) {
    for (const thing of state.things) {
      sprite(thing.kind, { ...thing, angle: reducedMotion ? 0 : Math.sin(time * 4 + thing.id) / 4 });
    }
    sprite('basket', { x: state.x, y: BASKET.y, vx: state.vx, angle: state.vx / 5000 });
  },

  onCue: {
    caught(cue, { burst, label, sound }) {
      burst(cue, { color: 'accent' });
      label(`+${cue.points}`, cue);
      sound(tune([Math.min(cue.streak, 12), Math.min(cue.streak, 12) + 7], 0.05));
    },
    dropped: (cue, { burst }) => burst(cue, { color: 'leaf', count: 5 }),
    blasted(cue, { burst, shake, sound }) {
      burst(cue, { color: 'apple', count: 20 });
      shake();
      sound(sweep('sawtooth', 160, 40, 0.4, 0.2));
    },
  },
});
