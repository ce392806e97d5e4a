import { download } from '../element/download.js';
import { isFromGesture } from '../player/focus.js';
import type { Lobby } from './lobby.js';
import type { MainScene } from './main/main-scene.js';

const STEPS = 4;

/** The way between the opening scene and the main one. */
export class Entrance {
  /** The main scene, while the player is in it. */
  scene?: MainScene;
  /** Set while the main scene is loading. */
  progress?: { done: number; total: number };
  failed = false;
  /** The main scene's texts, once they have arrived. */
  messages?: Record<string, string>;
  readonly #lobby: Lobby;
  /** Kept between visits, with the games that it has made. */
  #built?: MainScene;
  #tune?: Float32Array;

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
  }

  async enter(): Promise<void> {
    if (this.progress) return;
    const lobby = this.#lobby;
    const progress = (this.progress = { done: 0, total: STEPS });
    const step = async <Result>(work: Result | Promise<Result>) => {
      const result = await work;
      progress.done++;
      lobby.renderNow();
      return result;
    };
    this.failed = false;
    lobby.renderNow();
    try {
      await step(lobby.state.reread());
      const { MainScene, MAIN_MESSAGES, composeTune } = await step(
        download(() => import('./main/lobby-main.js')),
      );
      this.messages = MAIN_MESSAGES;
      const tune = await step((this.#tune ??= composeTune()));
      const scene = await step((this.#built ??= new MainScene(lobby, tune)));
      // The host may have called reset() meanwhile.
      if (this.progress !== progress) return;
      this.progress = undefined;
      // Safari does not focus a button that is clicked.
      const takesFocus = lobby.hasFocus || isFromGesture();
      scene.open();
      this.#show(scene, takesFocus);
      lobby.changed();
    } catch (error) {
      if (this.progress !== progress) return;
      this.progress = undefined;
      this.failed = true;
      lobby.renderNow();
      lobby.fail({
        kind: 'load',
        message: `The main scene could not be loaded: ${(error as Error).message}`,
      });
    }
  }

  /** Stops any game, sound and loading, and shows the opening scene. */
  leave(takesFocus = this.#lobby.hasFocus): void {
    this.progress = undefined;
    this.failed = false;
    if (takesFocus) this.#lobby.parkFocus();
    this.scene?.close();
    this.#show(undefined, takesFocus);
  }

  #show(scene: MainScene | undefined, takesFocus: boolean): void {
    this.#lobby.change(() => (this.scene = scene), takesFocus);
  }
}
