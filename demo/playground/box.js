/** Ties the box to its width and height fields, which also serve where its corner cannot be dragged. */
export function tieToFields(box, fields, onResize) {
  const [width, height] = fields.querySelectorAll('input');
  for (const input of [width, height]) {
    input.addEventListener('change', () => {
      if (input.value && input.reportValidity()) box.style[input.name] = `${input.value}px`;
    });
  }
  new ResizeObserver(([{ contentRect }]) => {
    width.value = Math.round(contentRect.width);
    height.value = Math.round(contentRect.height);
    onResize();
  }).observe(box);
}
