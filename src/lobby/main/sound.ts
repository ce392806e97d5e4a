import type { Game } from './game-room.js';
import type { MainScene } from './main-scene.js';
import { Mixer } from './mixer.js';
import { jingle } from './music-box.js';

const EFFECTS = { press: [10], turn: [3], remove: [10, 3], open: [10, 15], reset: [3, 7, 10, 15] };

/** How loud the music is under a game, against its level among the cabinets. */
const UNDER_A_GAME = 0.45;

/** The two switches, and all that obeys them: the music, the lobby's own effects and the games. */
export class Sound {
  readonly #scene: MainScene;
  readonly #mixer: Mixer;
  /** The games that the switch has muted. One that the host has muted stays so. */
  readonly #silenced = new WeakSet<Game>();
  /** Whether a game's Mute button turned the music off, and so may turn it on again. */
  #musicMuted = false;

  constructor(scene: MainScene, tune: Float32Array) {
    this.#scene = scene;
    this.#mixer = new Mixer(tune);
  }

  play(effect: keyof typeof EFFECTS): void {
    if (this.#scene.lobby.state.data.effects) this.#mixer.play(jingle(EFFECTS[effect]));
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
    const isWanted = lobby.visible && lobby.state.data.music && !isPaused;
    this.#mixer.fadeTo(isWanted ? (room.tag ? UNDER_A_GAME : 1) : 0);
    if (!lobby.visible) this.stop();
  }

  stop(): void {
    this.#mixer.fadeTo(0);
    this.#mixer.tidy();
  }
}
