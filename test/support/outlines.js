// The enemies' outlines, by geometry that shares nothing with the game's.

/** A triangle is equilateral, points up and has its corners on the enclosing circle. */
const cornersOf = ({ x, y, radius }) =>
  [0, 1, 2].map((corner) => ({
    x: x + radius * Math.sin((corner * 2 * Math.PI) / 3),
    y: y - radius * Math.cos((corner * 2 * Math.PI) / 3),
  }));

export function boundsOf(enemy) {
  const { x, y, radius, shape } = enemy;
  if (shape === 'circle') return { left: x - radius, right: x + radius, bottom: y + radius };
  const [, right, left] = cornersOf(enemy);
  return { left: left.x, right: right.x, bottom: left.y };
}

/** The distance from a point to an outline, negative inside it. */
export function distanceTo(enemy, { x, y }) {
  if (enemy.shape === 'circle') return Math.hypot(x - enemy.x, y - enemy.y) - enemy.radius;
  const corners = cornersOf(enemy);
  let nearest = Infinity;
  let inside = true;
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % 3];
    const [sideX, sideY, offX, offY] = [to.x - from.x, to.y - from.y, x - from.x, y - from.y];
    const along = Math.min(1, Math.max(0, (offX * sideX + offY * sideY) / (sideX ** 2 + sideY ** 2)));
    nearest = Math.min(nearest, Math.hypot(offX - along * sideX, offY - along * sideY));
    if (sideX * offY - sideY * offX < 0) inside = false;
  });
  return inside ? -nearest : nearest;
}
