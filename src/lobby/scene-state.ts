import type { StoredFormat } from '../storage/format.js';

const WINDOWS = ['none', 'introduction', 'settings'] as const;

export type WindowName = (typeof WINDOWS)[number];

/** All that the player can change in the main scene. */
export interface SceneState {
  window: WindowName;
  music: boolean;
  effects: boolean;
  /** Whether the carousel scrolls by itself. */
  scrolling: boolean;
  /** The tag in the carousel's centre, or nothing for the first. */
  centre: string;
  /** The ids of the places whose cards are gone. */
  removed: string[];
}

/** The change that takes these cards away, beside any that are gone already. */
export const withoutCards = ({ removed }: SceneState, ids: string[]): Partial<SceneState> => ({
  removed: [...new Set([...removed, ...ids])],
});

export const SCENE_FORMAT: StoredFormat<SceneState> = {
  name: 'arcade-lobby',
  migrations: [],
  initial: { window: 'introduction', music: true, effects: true, scrolling: true, centre: '', removed: [] },
  read({ window, music, effects, scrolling, centre, removed }) {
    const isValid =
      WINDOWS.includes(window as WindowName) &&
      [music, effects, scrolling].every((value) => typeof value === 'boolean') &&
      Array.isArray(removed) &&
      [centre, ...removed].every((value) => typeof value === 'string');
    return isValid ? ({ window, music, effects, scrolling, centre, removed } as SceneState) : undefined;
  },
};
