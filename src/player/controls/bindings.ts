import { shorten } from '../../core/settings.js';
import { toAttribute } from '../../element/attributes.js';
import { unusableValue, type Diagnostic } from '../../element/diagnostics.js';
import type { GamepadButtonName, InputTable } from '../../input/inputs.js';
import { applyKeyMap, mappableIn, NUMPAD_SIGNS, readKeyMap, SIGNS } from '../../input/key-map.js';
import type { Gameplay, Scheme } from '../definition.js';
import type { RunServices } from '../run/services.js';

/** The letter on each key of the player's keyboard, by code. */
type Layout = ReadonlyMap<string, string>;

/** What the gamepad's code tells of itself, once it has arrived. */
export interface GamepadStatus {
  readonly isInUse: boolean;
  legendOf(button: GamepadButtonName): string;
}

/** What `key-map` makes of one mode's inputs. */
interface Mapped {
  text: string;
  inputs: InputTable;
  isChanged: boolean;
  /** Completes the sentence "The value …". */
  refusal?: string;
}

/** Which keys and buttons stand for a game's inputs now, and the words that tell the player so. */
export class Bindings {
  gamepad?: GamepadStatus;
  readonly #services: RunServices;
  /** A game's other modes have only some of its inputs. */
  readonly #names: string[];
  readonly #mapped = new Map<InputTable, Mapped>();
  #layout?: Layout;
  #askedForLayout?: Promise<void>;

  /** `gameplay` is the game's own, not a mode's. */
  constructor(services: RunServices, gameplay: Gameplay) {
    this.#services = services;
    this.#names = mappableIn(gameplay.inputs);
  }

  get usesGamepad(): boolean {
    return this.gamepad?.isInUse ?? false;
  }

  get aimsByTap(): boolean {
    return this.#services.config.options.aim === 'tap';
  }

  inputsOf(gameplay: Gameplay): InputTable {
    return this.#map(gameplay).inputs;
  }

  schemeFor(gameplay: Gameplay): Scheme {
    return {
      aimsByTap: () => this.aimsByTap,
      usesGamepad: () => this.usesGamepad,
      isMapped: () => this.#map(gameplay).isChanged,
      nameOf: (input) => this.#nameOf(gameplay, input),
    };
  }

  validate(gameplay: Gameplay): Diagnostic[] {
    const { text, refusal } = this.#map(gameplay);
    if (!refusal) return [];
    const [first, second] = this.#names;
    const example = `${first}: KeyJ ArrowLeft${second ? `; ${second}: KeyL` : ''}`;
    const accepted = `inputs and their key codes, such as "${example}"`;
    const message = `key-map="${shorten(text)}" ${refusal}. It accepts ${accepted}. The inputs are ${this.#names.join(', ')}.`;
    return [unusableValue({ name: 'keyMap', value: text, message })];
  }

  /** Resolves once the browser has told the keyboard's layout, or will not. */
  askForLayout(): Promise<void> {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
    const adopt = (layout?: Layout) => {
      this.#layout = layout;
      this.#services.host.requestUpdate();
    };
    // It is refused in a frame from another site.
    this.#askedForLayout ??= Promise.resolve(keyboard?.getLayoutMap?.()).then(adopt, () => undefined);
    return this.#askedForLayout;
  }

  /** What is printed on a key: on the player's own keyboard where the browser tells, or else on a US one. */
  nameOfKey(code: string): string {
    const { translator } = this.#services;
    void this.askForLayout();
    const [, group, rest = ''] = /^(Key|Digit|Numpad)(.+)/.exec(code) ?? [];
    if (group === 'Numpad') return translator.text('key.numpad', { key: NUMPAD_SIGNS[rest] ?? rest });
    // A French keyboard's digits need Shift, but they are what its keys are known by.
    if (group === 'Digit') return rest;
    const sign = this.#layout?.get(code) ?? SIGNS[code] ?? rest;
    // The capital of ß is two letters.
    if (sign) return sign.toUpperCase().length > 1 ? sign : sign.toUpperCase();
    return translator.text(`key${toAttribute(code).replace('-', '.')}`);
  }

  /**
   * A hint or the instructions, in words that are true now. A message may have the variants `.gamepad`, `.tap` and
   * `.mapped`. Any of them may have a blank for each input's key or button, and `{keys}` for them all.
   */
  describe(gameplay: Gameplay, message: string): string {
    const { translator } = this.#services;
    const applies = { gamepad: this.usesGamepad, tap: this.aimsByTap, mapped: this.#map(gameplay).isChanged };
    const variant = Object.entries(applies)
      .flatMap(([name, doesApply]) => (doesApply ? `${message}.${name}` : []))
      .find((key) => translator.find(key) !== undefined);
    const key = variant ?? message;
    if (!translator.find(key)?.includes('{')) return translator.text(key);
    const names = Object.fromEntries(
      Object.keys(gameplay.inputs).map((input) => [input, this.#nameOf(gameplay, input)]),
    );
    return translator.text(key, { ...names, keys: Object.values(names).filter(Boolean).join(', ') });
  }

  #nameOf(gameplay: Gameplay, input: string): string {
    const { keys, gamepad = [] } = this.inputsOf(gameplay)[input]!;
    if (this.usesGamepad) return gamepad[0] ? this.gamepad!.legendOf(gamepad[0]) : '';
    return keys[0] ? this.nameOfKey(keys[0]) : '';
  }

  #map({ inputs }: Gameplay): Mapped {
    const text = this.#services.config.options.keyMap;
    if (this.#mapped.get(inputs)?.text !== text) this.#mapped.set(inputs, this.#read(text, inputs));
    return this.#mapped.get(inputs)!;
  }

  #read(text: string, defaults: InputTable): Mapped {
    try {
      const inputs = applyKeyMap(defaults, readKeyMap(text, this.#names));
      return { text, inputs, isChanged: JSON.stringify(inputs) !== JSON.stringify(defaults) };
    } catch (error) {
      return { text, inputs: defaults, isChanged: false, refusal: (error as Error).message };
    }
  }
}
