import { sendKeys } from '../../support/commands.js';
import { defineDriver } from '../../support/driver.js';
import { advanceUntil, clock, dragSling, nextTask, pullToHit } from '../../support/game.js';

const COLORS = ['green', 'orange', 'red'];

const only = (color) => COLORS.map((name) => `${name}-chance="${name === color ? 1 : 0}"`).join(' ');

const enemies = (game) => game.snapshot().entities.filter(({ kind }) => kind === 'enemy');

function nextTarget(game) {
  const target = () => enemies(game).find(({ y }) => y > 60 && y < 300);
  advanceUntil(() => target() && game.snapshot().sling.loaded, 60, 6);
  return target();
}

/** Taps an arrow key until the aim, which starts straight up, is within reach of the angle. */
async function aimByKeys(angle) {
  const key = angle > 0 ? 'ArrowRight' : 'ArrowLeft';
  // Held for this many ticks, a key turns the aim by about 0.05 radians.
  for (let turned = 0; turned + 0.025 < Math.abs(angle); turned += 0.052) {
    await sendKeys({ down: key });
    clock.advance(4 / 60);
    await sendKeys({ up: key });
  }
}

export const sling = defineDriver({
  tag: 'sling-shooter',
  naturalSize: { width: 360, height: 640 },
  fillsBox: true,
  key: { name: 'Space', actions: [{ type: 'shoot', pullX: 0, pullY: 1 }] },
  heldKey: 'ArrowLeft',
  easy: 'seed="a" spawn-interval="3" enemy-speed="100" green-chance="100%" lives="2"',
  ending: 'health',
  rule: { attribute: 'switch-interval', property: 'switchInterval', fallback: 3 },
  group: ['circle-chance', 'triangle-chance'],
  colors: Object.fromEntries(COLORS.map((color) => [color, only(color)])),
  notice: { english: 'Achievement: Off the wall', german: 'Erfolg: Dreißig Treffer in Folge' },
  path: { hint: [440, 640], banner: [440, 640] },
  fullestResult: 'mode="daily"',
  figure: 'enemy',
  busiest: 'mode="arcade" difficulty="hard" lives="0"',
  crowded: 'seed="a" spawn-interval="0.2" enemy-speed="100" lives="0"',

  async score(game) {
    const before = game.score;
    await dragSling(game, pullToHit(game, nextTarget(game)));
    advanceUntil(() => game.score > before, 1, 20);
    await nextTask();
  },

  async scoreByKeys(game) {
    const { x, y } = nextTarget(game);
    const { sling } = game.snapshot();
    // The enemy sinks meanwhile, so the aim is taken on a point that it has yet to reach.
    const meeting = y + 200;
    await aimByKeys(Math.atan2(x - sling.x, sling.y - meeting));
    advanceUntil(() => enemies(game)[0].y > meeting - 25);
    await sendKeys({ press: 'Space' });
    advanceUntil(() => game.score > 0, 1);
    await nextTask();
  },

  achievement: {
    id: 'close-call',
    attributes: 'mode="arcade" lives="9"',
    async earn(game) {
      const before = game.score;
      const low = () => enemies(game).find(({ y, radius }) => y + radius > game.snapshot().groundY - 30);
      advanceUntil(low, 60, 12);
      await dragSling(game, pullToHit(game, low()));
      advanceUntil(() => game.score > before, 1, 20);
      await nextTask();
    },
  },

  steady: { seed: 'guest', 'field-width': '360', lives: '0', 'green-chance': '100%', 'enemy-speed': '100' },
  losing: { lives: '1', 'enemy-speed': '600' },
  // From the pouch, so that a wrong origin shows as well as a wrong scale.
  gesture: {
    from: { x: 180, y: 500 },
    to: { x: 132, y: 560 },
    actions: [{ type: 'shoot', pullX: -0.5, pullY: 0.625 }],
    tolerance: 0.04,
  },
  overshoot: {
    from: { x: 180, y: 500 },
    to: { x: 360, y: 740 },
    actions: [{ type: 'shoot', pullX: 0.6, pullY: 0.8 }],
    tolerance: 0.02,
  },
  actsOnRelease: true,
  aimToScore: (game) => dragSling(game, pullToHit(game, enemies(game)[0])),
});
