import kaplay from 'kaplay';
import { announceStart, enemies, HEIGHT, move, paintEnemy, SKY, stage, WIDTH } from './scene.js';

const k = kaplay({ root: stage, width: WIDTH, height: HEIGHT, background: SKY, global: false, debug: false });

k.loadSprite('enemy', paintEnemy());
k.onLoad(() => {
  // Drawing directly spares it a game object for each sprite.
  k.onUpdate(() => enemies.forEach(move));
  k.onDraw(() => {
    for (const { x, y } of enemies) k.drawSprite({ sprite: 'enemy', pos: k.vec2(x, y), anchor: 'center' });
  });
  announceStart();
});
