import { INK } from './drawing.js';
import type { Sprite } from './sprites.js';
import type { Frame } from './frame.js';

/** Outlined text in the game's font. `color` names one of the game's colours; without, it is white. */
export function textSprite({ sprites, theme }: Frame, text: string, size: number, color = ''): Sprite {
  const width = size * (text.length * 0.8 + 0.5);
  return sprites.label(`text ${size} ${color} ${text}`, width + size / 2, size * 1.7, (context) => {
    Object.assign(context, {
      font: `900 ${size}px ${theme.font}`,
      textAlign: 'center',
      textBaseline: 'middle',
      direction: 'ltr',
    });
    Object.assign(context, {
      lineJoin: 'round',
      lineWidth: size / 4,
      strokeStyle: INK,
      fillStyle: theme.colors[color] ?? '#fff',
    });
    context.strokeText(text, 0, 0, width);
    context.fillText(text, 0, 0, width);
  });
}
