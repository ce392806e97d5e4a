// Lays out the scenery that scrolls by, for both the title screen and a run.
import { repeatAcross, type Frame, type Placement } from '../../../kit/index.js';
import { CEILING_Y, FIELD, FLOOR_Y } from '../sim/tuning.js';

type Prop = 'pillar' | 'spire' | 'crystal' | 'rock';

/** Places something that stands on the floor, or hangs from the ceiling, with its middle `offset` away from it. */
const rooted = (hangs: boolean, offset: number) =>
  hangs ? { y: CEILING_Y + offset, angle: Math.PI } : { y: FLOOR_Y - offset, angle: 0 };

/** Lists the scenery in view, far to near. Over a host's backdrop, there is only the host's own ground. */
export function forEachProp(
  { viewport: { left, right }, theme: { images } }: Pick<Frame, 'viewport' | 'theme'>,
  cameraX: number,
  draw: (name: Prop, at: Placement) => void,
): void {
  /** `parallax` is the share of the camera's speed at which a layer scrolls. */
  const layer = (
    { parallax, gap }: { parallax: number; gap: number },
    drawAt: (x: number, chance: number) => void,
  ) => {
    const shift = cameraX * parallax;
    const inView = { left: left + shift - gap, right: right + shift };
    repeatAcross(inView, gap, (x, chance) => drawAt(x - shift, chance));
  };
  if (!images.backdrop) {
    layer({ parallax: 0.15, gap: 210 }, (x, chance) => {
      draw('pillar', { x: x + chance * 80, y: FIELD.height / 2, angle: chance > 0.5 ? Math.PI : 0 });
    });
    layer({ parallax: 0.4, gap: 115 }, (x, chance) => {
      // Only five scales, since each has a bitmap of its own.
      const scale = (4 + (Math.floor(chance * 70) % 5)) / 8;
      draw('spire', { x, scale, ...rooted(chance > 0.55, 66 * scale) });
    });
    layer({ parallax: 0.7, gap: 260 }, (x, chance) => {
      draw('crystal', { x: x + chance * 150, ...rooted(chance > 0.7, 30) });
    });
  }
  if (images.backdrop && !images.ground) return;
  // Our rock has its surface through its middle, and a host's ground along its top.
  const depth = images.ground ? images.ground.box.height / 2 : 0;
  layer({ parallax: 1, gap: 120 }, (x) => {
    draw('rock', { x, ...rooted(false, -depth) });
    draw('rock', { x, ...rooted(true, -depth) });
  });
}
