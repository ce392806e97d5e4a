import { download } from '../element/download.js';
import type { MainScene, MainSceneOptions } from './main/lobby-main.js';

const STEPS = 4;

export interface Progress {
  done: number;
  total: number;
}

/** Gets the main scene ready, and counts the steps of that work as they are really done. */
export class SceneLoader {
  /** Set while it is loading. */
  progress?: Progress;
  /** Whether the last try failed. */
  failed = false;
  readonly #options: MainSceneOptions;
  readonly #onProgress: () => void;
  #tune?: Float32Array;
  /** Kept between visits, with the games that it has made. */
  #scene?: MainScene;

  constructor(options: MainSceneOptions, onProgress: () => void) {
    this.#options = options;
    this.#onProgress = onProgress;
  }

  /** Calls back unless it fails or is cancelled. Does nothing while it is already loading. */
  async load(onReady: (scene: MainScene) => void): Promise<void> {
    if (this.progress) return;
    const progress = { done: 0, total: STEPS };
    this.progress = progress;
    this.failed = false;
    this.#onProgress();
    try {
      const scene = await this.#takeSteps(progress);
      if (this.progress !== progress) return;
      this.progress = undefined;
      onReady(scene);
    } catch (error) {
      if (this.progress !== progress) return;
      this.progress = undefined;
      this.failed = true;
      this.#onProgress();
      const message = `The main scene could not be loaded: ${(error as Error).message}`;
      this.#options.errors.fail({ kind: 'load', message });
    }
  }

  cancel(): void {
    this.progress = undefined;
    this.failed = false;
  }

  async #takeSteps(progress: Progress): Promise<MainScene> {
    const step = async <Result>(work: Result | Promise<Result>) => {
      const result = await work;
      progress.done++;
      this.#onProgress();
      return result;
    };
    await step(this.#options.state.reload());
    const { MainScene, composeTune } = await step(download(() => import('./main/lobby-main.js')));
    this.#tune = await step(this.#tune ?? composeTune());
    this.#scene = await step(this.#scene ?? new MainScene(this.#options, this.#tune));
    return this.#scene;
  }
}
