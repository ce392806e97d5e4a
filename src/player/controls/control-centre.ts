import { download } from '../../element/download.js';
import { focusOn, isFromGesture } from '../../element/focus.js';
import { whenGamepadArrives } from '../../gamepad/arrival.js';
import type { Gameplay } from '../definition.js';
import type { Lifecycle } from '../lifecycle.js';
import type { Screen } from '../screens/buttons.js';
import panelStyles from '../screens/panel.css?inline';
import { Bindings } from './bindings.js';
import type * as Panel from './controls-panel.js';
import type { ControlsServices } from './services.js';

interface Opened {
  panel: typeof Panel;
  gameplay: Gameplay;
  /** The screen that it stands in for. It closes when the game moves on from there. */
  state: Lifecycle['state'];
  isByTouch: boolean;
}

/** One element's controls: its bindings, and the two downloads that only some players need, the gamepad and the panel. */
export class ControlCentre {
  readonly bindings: Bindings;
  readonly #services: ControlsServices;
  #opened?: Opened;

  /** `gameplay` is the game's own, not a mode's. */
  constructor(services: ControlsServices, gameplay: Gameplay) {
    const { host, events } = services;
    this.#services = services;
    this.bindings = new Bindings(services, gameplay);
    whenGamepadArrives(host, events, async (readPads) => {
      const { GamepadPlayer } = await download(() => import('./gamepad-player.js'));
      this.bindings.gamepad = new GamepadPlayer(services, readPads, () => this.closePanel());
      host.requestUpdate();
    });
  }

  get isPanelOpen(): boolean {
    return this.#opened?.state === this.#services.lifecycle.state;
  }

  get styles(): string[] {
    return this.#opened ? [panelStyles, this.#opened.panel.styles] : [];
  }

  /** Shows the panel for a mode, unless the game has moved on from `state` by the time that it arrives. */
  async openPanel(gameplay: Gameplay, state: Lifecycle['state'], click: MouseEvent): Promise<void> {
    const { events, focus, lifecycle } = this.#services;
    const arrivals = [download(() => import('./controls-panel.js')), this.bindings.askForLayout()] as const;
    const [panel] = await Promise.all(arrivals).catch((error: Error) => {
      events.fail({ kind: 'load', message: `The Controls panel could not be loaded: ${error.message}` });
      return [];
    });
    if (!panel || lifecycle.state !== state) return;
    // Safari takes every click for a mouse's. One from a key has no detail.
    const isByFinger =
      (click as PointerEvent).pointerType === 'touch' || matchMedia('(pointer: coarse)').matches;
    this.#opened = { panel, gameplay, state, isByTouch: click.detail > 0 && isByFinger };
    focus.showScreen(focus.isWithin || isFromGesture());
  }

  /** Goes back to the button that opened it. Returns whether it was open. */
  closePanel(): boolean {
    const { host, focus, companions } = this.#services;
    if (!this.isPanelOpen) return false;
    const owner = this.#opened!.state.phase === 'paused' ? companions.overlay : host;
    this.#opened = undefined;
    focus.showScreen(true);
    focusOn(owner?.shadowRoot?.querySelector<HTMLElement>('[part~=controls-button]'));
    return true;
  }

  /** Only while it is open. `isInside` is whether it lies over the game. */
  renderPanel(screen: Screen, isInside = true): unknown {
    const { panel, gameplay, isByTouch } = this.#opened!;
    const { config } = this.#services;
    const close = () => this.closePanel();
    return panel.renderControlsPanel(screen, {
      config,
      bindings: this.bindings,
      gameplay,
      isByTouch,
      isInside,
      close,
    });
  }
}
