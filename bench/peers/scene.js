// What the peers' scenes share. They move their sprites by hand, which costs less than any engine's physics.
export const [WIDTH, HEIGHT] = [360, 640];
export const SKY = '#58b7f2';
/** The size of the sling game's enemy sprites. */
export const SIZE = 54;

const [RADIUS, SPEED, GROUND_Y] = [20, 40, 604];

export const stage = document.querySelector('#stage');
stage.style.cssText = `position:relative;width:${WIDTH}px;height:${HEIGHT}px`;

export const enemies = Array.from(
  { length: new URLSearchParams(location.search).get('count') },
  (_, index) => ({
    x: RADIUS + ((index * 137) % (WIDTH - 2 * RADIUS)),
    y: (index * 211) % GROUND_Y,
    vx: index % 2 ? SPEED : -SPEED,
  }),
);

export function move(enemy) {
  enemy.x += enemy.vx / 60;
  enemy.y = (enemy.y + SPEED / 60) % GROUND_Y;
  if (enemy.x < RADIUS || enemy.x > WIDTH - RADIUS) enemy.vx = -enemy.vx;
}

/** Painted here, so that no peer waits for an image to download. */
export function paintEnemy() {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: '#ffa02e', lineWidth: 2 });
  pen.arc(SIZE / 2, SIZE / 2, RADIUS, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  return canvas;
}

export const announceStart = () => dispatchEvent(new Event('game-start'));
