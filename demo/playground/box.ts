import { find } from '../common/dom.js';
import type { Size } from './catalogue.js';
import { follow } from './field.js';

/**
 * Ties the box to its width and height fields, which also serve where its corner cannot be dragged. Returns a
 * function that shows a size in them.
 */
export function tieToFields(box: HTMLElement, fields: Element) {
  function tie(side: keyof Size) {
    const input = find<HTMLInputElement>(fields, `[name="${side}"]`);
    input.addEventListener('change', () => {
      if (input.value && input.reportValidity()) box.style[side] = `${input.value}px`;
    });
    return follow(input);
  }
  const [showWidth, showHeight] = [tie('width'), tie('height')];
  return ({ width, height }: Size) => {
    showWidth(`${width}`);
    showHeight(`${height}`);
  };
}
