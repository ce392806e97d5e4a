// The Share button of a finished run.
import { html, nothing } from 'lit';
import type { Notices } from '../run/notices.js';
import type { Result } from '../run/session.js';
import type { Screen } from './buttons.js';

/** How far the sharing of each result has got, once Share has been pressed. */
const progress = new WeakMap<Result, 'shown' | 'copied'>();

/** Tries the system's share sheet, and then the clipboard. */
async function send(text: string): Promise<'sheet' | 'clipboard' | 'nowhere'> {
  try {
    await navigator.share({ text });
    return 'sheet';
  } catch (error) {
    // The player closed the sheet, or it is still open from their last press.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'sheet';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'clipboard';
  } catch {
    return 'nowhere';
  }
}

/** The text shows too, since a frame may allow neither a share sheet nor the clipboard. */
export function renderShare(screen: Screen, result: Result, notices: Notices) {
  const { translator } = screen;
  const { seed, score, stats } = result;
  const text = translator.text('share.text', { title: translator.text('title'), seed, score, ...stats });

  async function share(): Promise<void> {
    if (!screen.request({ type: 'share-request', text })) return;
    progress.set(result, 'shown');
    const destination = await send(text);
    if (destination === 'sheet') return;
    if (destination === 'clipboard') progress.set(result, 'copied');
    // Cleared first, or it would be added to the result that was announced last.
    notices.announce('');
    notices.announce(destination === 'clipboard' ? translator.text('share.copied') : text);
  }

  const label = translator.text(progress.get(result) === 'copied' ? 'share.copied' : 'share');
  return html`<button part="button share-button" @click=${share}>${label}</button>
    ${progress.has(result) ? html`<p class="shared" part="share-text">${text}</p>` : nothing}`;
}
