import { isOurs, spareTag } from '../element/tags.js';

/** Defines a tag, where there is a page. When the page's own element has the name, a spare one is used. */
export function defineTag(tag: string, element: CustomElementConstructor): void {
  // Lit's server renderer has a registry, but no page. It leaves a tag that is not defined as it is written.
  if (!globalThis.document?.documentElement) return;
  if (!customElements.get(tag)) customElements.define(tag, element);
  if (isOurs(tag) || customElements.get(spareTag(tag))) return;
  console.warn(`sling-shooter: the page already has a <${tag}>, so ours is defined as <${spareTag(tag)}>.`);
  customElements.define(spareTag(tag), element);
}
