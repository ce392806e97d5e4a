import { Actor, CollisionType, Color, Engine, Flags, ImageSource } from 'excalibur';
import { announceStart, enemies, HEIGHT, move, paintEnemy, SKY, stage, WIDTH } from './scene.js';

Flags.useCanvasGraphicsContext();

const engine = new Engine({
  canvasElement: stage.appendChild(document.createElement('canvas')),
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: Color.fromHex(SKY),
  physics: false,
  suppressConsoleBootMessage: true,
  suppressPlayButton: true,
});
const image = new ImageSource(paintEnemy().toDataURL());

image.load().then(async () => {
  const sprite = image.toSprite();
  for (const enemy of enemies) {
    const actor = new Actor({ collisionType: CollisionType.PreventCollision });
    actor.graphics.use(sprite);
    actor.onPreUpdate = () => {
      move(enemy);
      actor.pos.setTo(Math.round(enemy.x), Math.round(enemy.y));
    };
    engine.add(actor);
  }
  await engine.start();
  announceStart();
});
