import { announceStart, enemies, HEIGHT, move, paintEnemy, SIZE, SKY, stage, WIDTH } from './scene.js';

const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const pen = stage.appendChild(canvas).getContext('2d');
const sprite = paintEnemy();
canvas.style.background = SKY;

requestAnimationFrame(function frame() {
  requestAnimationFrame(frame);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  for (const enemy of enemies) {
    move(enemy);
    pen.drawImage(sprite, Math.round(enemy.x - SIZE / 2), Math.round(enemy.y - SIZE / 2));
  }
});
announceStart();
