import { Speaker } from '../../platform/speaker.js';
import { slide, tune as notes } from '../../shell/play/tones.js';
import type { Game } from './game-room.js';
import type { MainScene } from './main-scene.js';
import { Music } from './music.js';

const EFFECTS = {
  press: slide('triangle', 520, 660, 0.09, 0.1),
  turn: slide('triangle', 330, 440, 0.1, 0.12),
  remove: slide('sine', 720, 240, 0.16, 0.16),
  open: notes([10, 15], 0.07),
  reset: notes([3, 7, 10], 0.06),
};

/** How loud the music is under a game, against its level among the cabinets. */
const UNDER_A_GAME = 0.45;

/** The two switches, and all that obeys them: the music, the lobby's own effects and the games. */
export class Sound {
  readonly #scene: MainScene;
  readonly #music: Music;
  readonly #speaker: Speaker;
  /** The games that the switch has muted. One that the host has muted stays so. */
  readonly #silenced = new WeakSet<Game>();
  /** Whether a game's Mute button turned the music off, and so may turn it on again. */
  #musicMuted = false;

  constructor(scene: MainScene, tune: Float32Array) {
    this.#scene = scene;
    this.#music = new Music(tune);
    this.#speaker = new Speaker(() => Number(scene.lobby.visible && scene.lobby.state.data.effects));
  }

  play(effect: keyof typeof EFFECTS): void {
    this.#speaker.play(EFFECTS[effect]);
  }

  toggle(name: 'music' | 'effects'): void {
    const { state } = this.#scene.lobby;
    this.#musicMuted &&= name !== 'music';
    state.change({ [name]: !state.data[name] });
    this.play('press');
  }

  /** Makes a game obey the effects switch. */
  command(game: Game): void {
    if (this.#scene.lobby.state.data.effects) {
      if (this.#silenced.delete(game)) game.setAttribute('muted', 'false');
    } else if (!game.muted) {
      this.#silenced.add(game);
      game.muted = true;
    }
  }

  /** A player who presses a game's Mute wants silence, so it works both switches. */
  followMute(game: Game, muted: boolean): void {
    const { state } = this.#scene.lobby;
    const { music } = state.data;
    if (muted) this.#silenced.add(game);
    state.change({ effects: !muted, music: !muted && (music || this.#musicMuted) });
    this.#musicMuted = muted && music;
  }

  follow(): void {
    const { lobby, room, windows } = this.#scene;
    // A pause is silent, except in the settings, where the player needs to hear what the switch does.
    const isPaused = room.game?.phase === 'paused' && !windows.isOpen;
    const isWanted = lobby.entrance.scene && lobby.visible && lobby.state.data.music && !isPaused;
    this.#music.fadeTo(isWanted ? (room.tag ? UNDER_A_GAME : 1) : 0);
    this.#speaker.followVolume();
  }

  stop(): void {
    this.#music.fadeTo(0);
    this.#speaker.stop();
  }
}
