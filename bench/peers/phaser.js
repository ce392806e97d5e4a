import { CANVAS, Game } from 'phaser';
import { announceStart, enemies, HEIGHT, move, paintEnemy, SKY, stage, WIDTH } from './scene.js';

// Copying to whole pixels halves its cost. Its own `roundPixels` does not.
const place = new URLSearchParams(location.search).has('defaults') ? Number : Math.round;
let images;

new Game({
  type: CANVAS,
  parent: stage,
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: SKY,
  banner: false,
  audio: { noAudio: true },
  scene: {
    create() {
      this.textures.addCanvas('enemy', paintEnemy());
      images = enemies.map(({ x, y }) => this.add.image(x, y, 'enemy'));
      announceStart();
    },
    update() {
      enemies.forEach((enemy, index) => {
        move(enemy);
        images[index].setPosition(place(enemy.x), place(enemy.y));
      });
    },
  },
});
