import {
  Color,
  drawTile,
  engineInit,
  setCameraPos,
  setCameraScale,
  setCanvasClearColor,
  setCanvasFixedSize,
  setGLEnable,
  tile,
  vec2,
} from 'littlejsengine';
import { announceStart, enemies, HEIGHT, move, paintEnemy, SIZE, SKY, stage, WIDTH } from './scene.js';

const size = vec2(SIZE);
let sprite;

function start() {
  setCanvasClearColor(new Color().setHex(SKY));
  sprite = tile(0, SIZE);
  announceStart();
}

function render() {
  for (const { x, y } of enemies) drawTile(vec2(Math.round(x), Math.round(y)), size, sprite);
}

setGLEnable(false);
setCanvasFixedSize(vec2(WIDTH, HEIGHT));
setCameraScale(1);
setCameraPos(vec2(WIDTH / 2, HEIGHT / 2));
engineInit(start, () => enemies.forEach(move), null, render, null, [paintEnemy().toDataURL()], stage);
