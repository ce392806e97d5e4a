// For tests of a game's skin.
import { replace } from '../host-page/support/spies.js';

/** Records the files that are drawn from now on, by path and query. */
export function watchDrawing() {
  const drawn = new Set();
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { drawImage } = prototype;
    replace(prototype, 'drawImage', function (image, ...rest) {
      if (image.src) drawn.add(image.src.replace(location.origin, ''));
      drawImage.call(this, image, ...rest);
    });
  }
  return drawn;
}

/** Only Chromium's driver can change the real ratio, and the game needs no more than the number. */
export const pretendPixelRatio = (value) => replace(window, 'devicePixelRatio', value);

export async function loadImage(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
