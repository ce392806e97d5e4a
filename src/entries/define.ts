import { isOurs, spareTag } from '../ui/link.js';
import { PauseOverlay } from '../ui/pause-overlay.js';
import { ScoreHud } from '../ui/score-hud.js';

/** Defines a tag unless it is taken. When the page's own element has it, a spare name is used. */
function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
  if (isOurs(tag) || customElements.get(spareTag(tag))) return;
  console.warn(`sling-shooter: the page already has a <${tag}>, so ours is defined as <${spareTag(tag)}>.`);
  customElements.define(spareTag(tag), element);
}

/** Defines a game and the two tags that serve it. Does nothing where there is no registry. */
export function defineGame(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements === 'undefined') return;
  define('score-hud', ScoreHud);
  define('pause-overlay', PauseOverlay);
  define(tag, element);
}
