import { jingle } from '../../audio/music-box.js';
import { Music, playOnce } from '../../audio/music.js';
import { Speaker } from '../../audio/speaker.js';
import type { StoredFormat } from '../../storage/format.js';
import type { SavedDocument } from '../../storage/saved-document.js';
import type { Store } from '../../storage/store.js';
import type { SceneState } from '../scene-state.js';
import type { Game } from './game-room.js';

/** Notes, in semitones from concert A. */
const EFFECTS = { press: [10], turn: [3], remove: [10, 3], open: [10, 15], reset: [3, 7, 10, 15] };

/** How loud the music is under a game, against its level among the cabinets. */
const UNDER_A_GAME = 0.45;

interface MuteState {
  /** Whether a game's Mute button turned the music off, and so may turn it on again. */
  music: boolean;
}

/** Apart from the scene, from which an older release would drop it. */
const MUTE_FORMAT: StoredFormat<MuteState> = {
  name: 'arcade-lobby-mute',
  migrations: [],
  initial: { music: false },
  read: ({ music }) => (typeof music === 'boolean' ? { music } : undefined),
};

/** The two switches, and all that obeys them: the music, the lobby's own effects and the games. */
export class Sound {
  readonly #state: SavedDocument<SceneState>;
  readonly #speaker = new Speaker();
  readonly #music: Music;
  /** The games that the switch has muted. One that the host has muted stays so. */
  readonly #silenced = new WeakSet<Game>();
  /** The games whose music follows the switch: all but those that the host has turned it off in. */
  readonly #conducted = new WeakSet<Game>();
  readonly #store: Store;

  constructor(state: SavedDocument<SceneState>, store: Store, tune: Float32Array) {
    this.#store = store;
    this.#state = state;
    this.#music = new Music(this.#speaker, tune);
  }

  play(effect: keyof typeof EFFECTS): void {
    if (this.#state.data.effects) playOnce(this.#speaker, jingle(EFFECTS[effect]));
  }

  /** Fades the music to the level that suits the scene, which may be none. */
  playMusic({ givesWay, inGame }: { givesWay: boolean; inGame: boolean }): void {
    const level = inGame ? UNDER_A_GAME : 1;
    this.#music.fadeTo(this.#state.data.music && !givesWay ? level : 0);
  }

  toggle(name: 'music' | 'effects'): void {
    if (name === 'music') this.#setMusicMuted(false);
    this.#state.change({ [name]: !this.#state.data[name] });
    this.play('press');
  }

  /** Makes a game obey the two switches. */
  applyTo(game: Game): void {
    const music = String(this.#state.data.music);
    if (game.music || !game.hasAttribute('music')) this.#conducted.add(game);
    if (this.#conducted.has(game) && game.getAttribute('music') !== music) game.setAttribute('music', music);
    if (this.#state.data.effects) {
      if (this.#silenced.has(game)) game.setAttribute('muted', 'false');
      this.#silenced.delete(game);
    } else if (!game.muted) {
      this.#silenced.add(game);
      game.muted = true;
    }
  }

  /** A player who presses a game's Mute wants silence, so it works both switches. */
  followMute(game: Game, muted: boolean): void {
    const { music } = this.#state.data;
    if (muted) this.#silenced.add(game);
    this.#state.change({ effects: !muted, music: !muted && (music || this.#musicMuted) });
    this.#setMusicMuted(muted && music);
  }

  /** A game's own Music button works the lobby's switch. */
  followMusic(music: boolean): void {
    this.#setMusicMuted(false);
    this.#state.change({ music });
  }

  stop(): void {
    this.#music.fadeTo(0);
    this.#speaker.finish();
  }

  get #musicMuted(): boolean {
    return this.#store.read(MUTE_FORMAT).music;
  }

  #setMusicMuted(music: boolean): void {
    if (music !== this.#musicMuted) this.#store.save(MUTE_FORMAT, { music });
  }
}
