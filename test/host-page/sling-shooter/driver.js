import '../../../dist/sling-shooter.js';
import { dragSling, pullToHit } from '../../support/game.js';

/** @type {import('../support/driver.js').Driver} */
export const driver = {
  tag: 'sling-shooter',
  entry: '/dist/sling-shooter.js',
  standalone: '/dist/standalone/sling-shooter.js',
  engine: '/chunks/engine',
  naturalSize: { width: 360, height: 640 },
  attributes: {
    seed: 'guest',
    'field-width': '360',
    lives: '0',
    'green-chance': '100%',
    'enemy-speed': '100',
  },
  losing: { lives: '1', 'enemy-speed': '600' },
  rule: ['spawnInterval', '7'],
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
  interrupted: [],
  key: { name: 'Space', actions: [{ type: 'shoot', pullX: 0, pullY: 1 }] },
  heldKey: 'ArrowLeft',
  aimToScore(game) {
    const enemy = game.snapshot().entities.find(({ kind }) => kind === 'enemy');
    return dragSling(game, pullToHit(game, enemy));
  },
};
