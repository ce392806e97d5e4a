// The Share button of a finished run.
import { html, nothing } from 'lit';
import { icon } from '../../graphics/icons.js';
import type { Result, Session } from '../run/session.js';
import type { Screen } from './buttons.js';

const SHARE_ICON = 'M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7';
const COPIED_ICON = 'M5 13l5 5 9-11';

/** What was shared of each result, once Share has been pressed. */
const shared = new WeakMap<Result, { text: string; isCopied: boolean }>();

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
export function renderShare(screen: Screen, session: Session, link?: Promise<string | undefined>) {
  const { translator } = screen;
  const { notices } = session.presentation;
  const result = session.result!;
  const { seed, score, stats, canShare } = result;
  const blanks = { title: translator.text('title'), seed, score, ...stats };
  const words = translator.text(canShare ? 'share.text' : 'share.challenge', blanks);

  async function share(): Promise<void> {
    const url = link && (await link);
    const text = url ? `${words} ${url}` : words;
    if (!screen.request({ type: 'share-request', text })) return;
    shared.set(result, { text, isCopied: false });
    const destination = await send(text);
    if (destination === 'sheet') return;
    shared.set(result, { text, isCopied: destination === 'clipboard' });
    // Cleared first, or it would be added to the result that was announced last.
    notices.announce('');
    notices.announce(destination === 'clipboard' ? translator.text('share.copied') : words);
  }

  const { text, isCopied } = shared.get(result) ?? {};
  const symbol = link ? icon(isCopied ? COPIED_ICON : SHARE_ICON, 'line') : nothing;
  return html`<button class=${link ? 'pictured' : ''} part="button share-button" @click=${share}>
      ${symbol}<span>${translator.text(isCopied ? 'share.copied' : 'share')}</span>
    </button>
    ${text ? html`<p class="shared ${link ? 'long' : ''}" part="share-text">${text}</p>` : nothing}`;
}
