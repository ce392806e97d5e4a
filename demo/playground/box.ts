import { find } from '../common/dom.js';

/** Ties the box to its width and height fields, which also serve where its corner cannot be dragged. */
export function tieToFields(box: HTMLElement, fields: Element, onResize: () => void) {
  for (const side of ['width', 'height'] as const) {
    const input = find<HTMLInputElement>(fields, `[name="${side}"]`);
    input.addEventListener('change', () => {
      if (input.value && input.reportValidity()) box.style[side] = `${input.value}px`;
    });
    new ResizeObserver(([entry]) => {
      input.valueAsNumber = Math.round(entry!.contentRect[side]);
      onResize();
    }).observe(box);
  }
}
