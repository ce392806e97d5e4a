import { html, nothing } from 'lit/html.js';
import { ignoreHeldKey, onClick } from '../../input/presses.js';
import type { WindowName } from '../scene-state.js';
import { ICONS, roundButton, textButton } from './buttons.js';
import type { MainScene } from './main-scene.js';

/**
 * The introduction and the settings. They are modal within the lobby: `showModal()` would also take
 * the host's page away from its visitor.
 */
export class Windows {
  readonly #scene: MainScene;
  /** The one that is closed, but still fading out. */
  #fading?: WindowName;

  constructor(scene: MainScene) {
    this.#scene = scene;
  }

  get isOpen(): boolean {
    return this.#open !== 'none';
  }

  get focusTarget(): HTMLElement | null {
    return this.#scene.lobby.find('dialog:not([inert]) .close');
  }

  get #open(): WindowName {
    return this.#scene.lobby.state.data.window;
  }

  show(name: WindowName): void {
    const { lobby, room, sound } = this.#scene;
    this.#fading = this.#open;
    lobby.change(() => lobby.state.change({ window: name }));
    sound.play('press');
    room.game?.pause();
    if (this.#fading === 'settings' && name === 'none')
      lobby.find('.header .settings')?.focus({ preventScroll: true });
  }

  forget(): void {
    this.#fading = undefined;
  }

  render() {
    const { config, translator } = this.#scene.lobby;
    return [
      this.#renderWindow('introduction', config.options.heading, () => this.#renderIntroduction()),
      this.#renderWindow('settings', translator.text('lobby.settings'), () => this.#renderSettings()),
    ];
  }

  #renderWindow(name: WindowName, heading: string, renderBody: () => unknown) {
    const { update, translator } = this.#scene.lobby;
    const isOpen = this.#open === name;
    if (!isOpen && this.#fading !== name) return nothing;
    const close = () => this.show('none');
    const onKey = (event: KeyboardEvent) => {
      // A key that is still down from opening the window must not close it.
      ignoreHeldKey(event);
      if (event.key !== 'Escape') return;
      // Or it would also close a dialog of the host's that the lobby is in.
      event.preventDefault();
      close();
    };
    const onFaded = () => {
      if (isOpen) return;
      this.forget();
      update();
    };
    return html`<dialog
      class="screen"
      part="veil"
      open
      tabindex="-1"
      aria-modal="true"
      aria-labelledby=${name}
      ?inert=${!isOpen}
      @keydown=${onKey}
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
    const { config, translator } = this.#scene.lobby;
    const { author, authorUrl } = config.options;
    const link = html`<a class="pill" href=${authorUrl} target="_blank" rel="noopener"
      >${translator.text('lobby.profile')}</a
    >`;
    return html`<svg class="cast" viewBox="-130 -76 260 100" aria-hidden="true"><use href="#welcome" /></svg>
      <p class="author">${author}</p>
      <p>${translator.text('lobby.welcome')}</p>
      ${authorUrl ? link : nothing}`;
  }

  #renderSettings() {
    const { lobby, sound } = this.#scene;
    const renderSwitch = (name: 'music' | 'effects') =>
      html`<button
        class="toggle"
        part="switch"
        role="switch"
        aria-checked=${lobby.state.data[name]}
        @click=${onClick(() => sound.toggle(name))}
      >
        ${lobby.translator.text(`lobby.${name}`)}<i></i>
      </button>`;
    return html`${renderSwitch('music')}${renderSwitch('effects')}
    ${textButton('introduction', lobby.translator.text('lobby.introduction'), () => this.show('introduction'))}`;
  }
}
