import { html, nothing } from 'lit';
import type { Host } from '../../element/base-element.js';
import { focusOn, type FocusManager } from '../../element/focus.js';
import { ignoreHeldKey, isShortcut, onClick } from '../../input/presses.js';
import type { SavedDocument } from '../../storage/saved-document.js';
import type { Translator } from '../../text/translator.js';
import { lobbyAttributes } from '../attributes.js';
import { ICONS, roundButton, textButton } from '../buttons.js';
import type { Configuration } from '../configuration.js';
import type { SceneState, WindowName } from '../scene-state.js';

/** The question is never saved, since no run outlives the page. */
type Shown = WindowName | 'question';

export interface WindowsOptions {
  host: Host;
  config(): Configuration;
  translator: Translator;
  state: SavedDocument<SceneState>;
  focus: FocusManager;
  onSwitch(name: 'music' | 'effects'): void;
  /** Called when a window has opened or closed. */
  onChange(): void;
}

/** Takes Tab round a window's controls. Outside it, Escape would no longer reach the window. */
function cycleFocus(event: KeyboardEvent): void {
  const stops = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button, a')];
  const index = stops.indexOf(event.target as HTMLElement);
  event.preventDefault();
  stops.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % stops.length)!.focus();
}

/**
 * The introduction, the settings and the question before a run is left. They are modal within the lobby:
 * `showModal()` would also take the host's page away from its visitor.
 */
export class Windows {
  readonly #options: WindowsOptions;
  /** The one that is closed, but still fading out. */
  #fading?: Shown;
  /** What the question's Leave does, while it is open. */
  #onLeave?: () => void;
  #pressedOutside = false;

  constructor(options: WindowsOptions) {
    this.#options = options;
  }

  get isOpen(): boolean {
    return this.#open !== 'none';
  }

  get focusTarget(): HTMLElement | null {
    return this.#find(`dialog:not([inert]) ${this.#onLeave ? '.stay' : '.close'}`);
  }

  show(name: WindowName): void {
    const { state, focus, onChange } = this.#options;
    this.#fading = this.#open;
    this.#onLeave = undefined;
    state.change({ window: name });
    focus.showScreen(true);
    onChange();
    if (this.#fading === 'settings' && name === 'none') focusOn(this.#find('.header .settings'));
  }

  /** Asks whether to give up the run. */
  ask(onLeave: () => void): void {
    const { focus, onChange } = this.#options;
    this.#onLeave = onLeave;
    focus.showScreen(true);
    onChange();
  }

  withdrawQuestion(): void {
    this.#onLeave = undefined;
  }

  /** Cuts any fade short. */
  release(): void {
    this.#fading = undefined;
  }

  render() {
    const { config, translator } = this.#options;
    return [
      this.#renderWindow('introduction', config().options.heading, () => this.#renderIntroduction()),
      this.#renderWindow('settings', translator.text('lobby.settings'), () => this.#renderSettings()),
      this.#renderWindow('question', translator.text('lobby.question'), () => this.#renderQuestion()),
    ];
  }

  get #open(): Shown {
    return this.#onLeave ? 'question' : this.#options.state.data.window;
  }

  #find(selector: string): HTMLElement | null {
    return this.#options.host.shadowRoot!.querySelector(selector);
  }

  #renderWindow(name: Shown, heading: string, renderBody: () => unknown) {
    const { host, translator } = this.#options;
    const isOpen = this.#open === name;
    if (!isOpen && this.#fading !== name) return nothing;
    const close = () => this.show('none');
    const onKey = (event: KeyboardEvent) => {
      // A key that is still down from opening the window must not close it.
      ignoreHeldKey(event);
      // WebKit on Linux knows Shift+Tab only by its code.
      if ([event.key, event.code].includes('Tab') && !isShortcut(event)) cycleFocus(event);
      if (event.key !== 'Escape') return;
      // Or it would also close a dialog of the host's that the lobby is in.
      event.preventDefault();
      close();
    };
    const onPress = ({ target, currentTarget }: PointerEvent) => {
      this.#pressedOutside = target === currentTarget;
    };
    // A drag out of the window, such as to select its text, also ends in a click on the veil.
    const onVeilClick = (event: MouseEvent) => {
      if (this.#pressedOutside && event.target === event.currentTarget) onClick(close)(event);
    };
    const onFaded = () => {
      if (isOpen) return;
      this.release();
      host.requestUpdate();
    };
    return html`<dialog
      class="screen"
      part="veil"
      open
      tabindex="-1"
      aria-modal="true"
      aria-labelledby=${name}
      aria-describedby=${name === 'question' ? 'consequence' : nothing}
      ?inert=${!isOpen}
      @keydown=${onKey}
      @pointerdown=${onPress}
      @click=${onVeilClick}
      @animationend=${onFaded}
    >
      <div class="window" part="panel ${name}-panel">
        ${roundButton('close', ICONS.close, translator.text('lobby.close'), close)}
        <h2 id=${name} part="heading">${heading}</h2>
        ${renderBody()}
      </div>
    </dialog>`;
  }

  #renderIntroduction() {
    const { config, translator } = this.#options;
    const { author, authorUrl } = config().options;
    const label = translator.text('lobby.profile');
    const link = html`<a class="pill" href=${authorUrl} target="_blank" rel="noopener">${label}</a>`;
    return html`<svg class="cast" viewBox="-130 -76 260 100" aria-hidden="true"><use href="#welcome" /></svg>
      <p class="author">
        ${author === lobbyAttributes.author.fallback ? translator.text('lobby.author') : author}
      </p>
      <p>${translator.text('lobby.welcome')}</p>
      ${authorUrl ? link : nothing}`;
  }

  #renderQuestion() {
    const { translator } = this.#options;
    return html`<p id="consequence">${translator.text('lobby.consequence')}</p>
      <div class="row">
        ${textButton('leave', translator.text('lobby.leave'), () => this.#onLeave?.())}
        ${textButton('stay', translator.text('lobby.stay'), () => this.show('none'))}
      </div>`;
  }

  #renderSettings() {
    const { state, translator, onSwitch } = this.#options;
    const renderSwitch = (name: 'music' | 'effects') =>
      html`<button
        class="toggle"
        part="switch"
        role="switch"
        aria-checked=${state.data[name]}
        @click=${onClick(() => onSwitch(name))}
      >
        ${translator.text(`lobby.${name}`)}<i></i>
      </button>`;
    return html`${renderSwitch('music')}${renderSwitch('effects')}
    ${textButton('introduction', translator.text('lobby.introduction'), () => this.show('introduction'))}`;
  }
}
