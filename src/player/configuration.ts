import type { Size } from '../core/maths.js';
import { defaultModesOf } from '../core/modes.js';
import { readValues, resolveSettings, type SettingTable, type Values } from '../core/settings.js';
import {
  parseAttributes,
  readTexts,
  reflect,
  toAttribute,
  toProperty,
  type AttributeTexts,
} from '../element/attributes.js';
import { unusableValue, type Diagnostic } from '../element/diagnostics.js';
import { hasTouch } from '../input/touch-device.js';
import type { Records, RunRules } from '../storage/records.js';
import type { Options } from './attributes.js';
import { findCompanions } from './companions.js';
import type { GameDefinition, NextPick } from './definition.js';
import { seedOfTheDay } from './seed.js';

/** The attributes that `assists` hands to the player. */
const ASSISTS = ['gameSpeed', 'aim'];

export interface ConfigurationOptions {
  host: Element;
  game: GameDefinition;
  records: Records;
  /** The host's companions, as they were last found. */
  companions(): Element[];
  /** The element's size in CSS pixels. */
  measure(): Size;
}

/** Works out a game's settings from its attributes, its companions', its shape and the player's choices. */
export class Configuration {
  /** Every attribute, rule or not, by property name. */
  readonly table: SettingTable;
  readonly #host: Element;
  readonly #game: GameDefinition;
  readonly #records: Records;
  readonly #companions: () => Element[];
  readonly #measure: () => Size;
  /** What the player has picked on this element's title screen. */
  #picked: Values = {};
  /** The switches whose attributes are there because the player turned them on. */
  readonly #switchedOn = new Set<string>();
  /** What the player has set under Controls. It never reaches the attributes, which say what holds without `assists`. */
  readonly #assisted = new Map<string, string>();
  #options?: Options;

  constructor({ host, game, records, companions, measure }: ConfigurationOptions) {
    this.#companions = companions;
    this.#host = host;
    this.#game = game;
    this.#records = records;
    this.#measure = measure;
    this.table = { ...game.rules.table, ...game.attributes };
  }

  /** The text of each attribute: the game's own, or else its HUD's or overlay's. */
  get texts(): AttributeTexts {
    return readTexts(this.table, this.#sources);
  }

  /** The attributes that are not rules. Play reads them often, so they are kept until {@link invalidate}. */
  get options(): Options {
    if (!this.#options) {
      // In two steps, since the player's choices are stored where these options say.
      this.#options = parseAttributes(this.#game.attributes, this.#sources).values as Options;
      this.#options = this.#withAssists(this.#options);
    }
    return this.#options;
  }

  /** {@link options}, after a search of the page, for a host that has just changed a companion. */
  readOptions(): Options {
    return this.#withAssists(parseAttributes(this.#game.attributes, this.#searchSources()).values as Options);
  }

  invalidate(): void {
    this.#options = undefined;
  }

  /** Whether a game that has touch buttons shows them. */
  get showsPad(): boolean {
    const { pad } = this.options;
    return pad === 'auto' ? hasTouch() : pad === 'on';
  }

  /** The element's size in CSS pixels. */
  get box(): Size {
    return this.#measure();
  }

  /** The settings that the player may pick, since the host has not set them. */
  get pickable(): string[] {
    const { set } = parseAttributes(this.#game.rules.table, this.#sources);
    return this.#game.picks.filter((name) => !set.includes(name));
  }

  /** What the player may choose from, for a setting that is a keyword. */
  choicesFor(name: string): readonly string[] | undefined {
    if (name !== 'mode') return this.table[name]!.options;
    const { modes } = this.options;
    return modes ? modes.split(' ') : defaultModesOf(this.#game.rules);
  }

  /**
   * The rules that the title screen shows, with all that the player picked here or on an earlier visit. They are
   * not fitted to the element, so that rendering forces no layout.
   */
  get offered(): RunRules {
    return this.#resolve(this.#picks);
  }

  /**
   * The rules of the next run. Unless the host lists `modes`, one from an earlier visit is only offered: it
   * counts once the player presses Play, so that a host's own `start()` gets the default.
   */
  get next(): RunRules {
    return this.#resolve(this.#fittedPicks);
  }

  /** {@link next}, after a search of the page. */
  readNext(): RunRules {
    return this.#resolve(this.#fittedPicks, this.#searchSources());
  }

  /** The values that cannot be used, and those that the mode does not heed. */
  validate(): Diagnostic[] {
    const { problems, ignored } = this.#resolve(this.#acceptedPicks);
    const others = parseAttributes(this.#game.attributes, this.#sources).problems;
    const diagnostics = [...problems, ...others].map(unusableValue);
    if (ignored.length) {
      diagnostics.push({ message: `This mode ignores ${ignored.map(toAttribute).join(', ')}.` });
    }
    return diagnostics;
  }

  acceptOffer(): void {
    this.#picked = this.#picks;
  }

  /** Saves a pick for the next visit, such as the level after one that was won. Play again stays on this one. */
  unlock({ name, value }: NextPick): void {
    if (!this.pickable.includes(name)) return;
    this.#picked[name] = (this.next.settings as Values)[name];
    this.#records.saveChoice(name, String(value));
  }

  /** Turns on what the player left on, unless the host has set it. */
  restoreSwitches(): void {
    const { choices } = this.#records;
    const { texts } = this;
    for (const name of this.#switches) {
      if (texts[name] === undefined && choices[name] === true) this.#turnOn(name);
    }
  }

  /** A page that morphs its DOM back to the server's HTML drops every attribute that the player's choices added. */
  keepSwitches(): void {
    for (const name of [...this.#switchedOn]) {
      if (!this.#host.hasAttribute(toAttribute(name))) this.#turnOn(name);
    }
  }

  /** Call this when the host writes an attribute or its property. From then on it is the host's to remove. */
  yieldSwitch(name: string): void {
    this.#assisted.delete(name);
    this.#switchedOn.delete(name);
  }

  /** Takes a value from the player. */
  change(attribute: string, value: string): void {
    const name = toProperty(attribute);
    if (this.pickable.includes(name)) {
      this.#picked[name] = value;
      this.#records.saveChoice(name, value);
    } else if (this.options.assists && ASSISTS.includes(name)) {
      this.#assisted.set(name, value);
      this.#records.saveChoice(name, value);
    } else if (this.table[name]!.kind === 'boolean') {
      this.#switch(name, value === 'true');
    } else {
      reflect(this.#host, attribute, value);
      this.#makeRoomFor(name);
    }
  }

  get #sources(): Element[] {
    return [this.#host, ...this.#companions()];
  }

  get #switches(): string[] {
    return ['muted', 'music', ...(this.#game.switches ?? [])];
  }

  get #picks(): Values {
    const choices = { ...this.#records.choices, ...this.#picked };
    const picks = Object.fromEntries(this.#game.picks.map((name) => [name, choices[name]]));
    const { values } = readValues(this.table, picks);
    const modes = this.choicesFor('mode')!;
    return { ...values, mode: modes.find((mode) => mode === values.mode) ?? modes[0] };
  }

  get #acceptedPicks(): Values {
    const isAccepted = this.options.modes || this.#picked.mode !== undefined;
    return { ...this.#picks, ...(!isAccepted && { mode: undefined }) };
  }

  get #fittedPicks(): Values {
    return { ...this.#acceptedPicks, ...this.#game.fit?.(this.box) };
  }

  /** As with a switch, a choice from an earlier visit counts only where the host has set nothing. */
  #withAssists(options: Options): Options {
    if (!options.assists) return options;
    const { texts } = this;
    const { choices } = this.#records;
    const chosen = ASSISTS.map((name) => [
      name,
      this.#assisted.get(name) ?? (texts[name] ? null : choices[name]),
    ]);
    return { ...options, ...readValues(this.table, Object.fromEntries(chosen)).values };
  }

  #searchSources(): Element[] {
    return [this.#host, ...findCompanions(this.#host)];
  }

  #resolve(picks: Values, sources = this.#sources): RunRules {
    const { rules } = this.#game;
    const implied = readValues(this.table, picks).values;
    const texts = readTexts(this.table, sources);
    const resolved = resolveSettings(rules, texts, implied, toAttribute);
    const day = texts.seed?.trim() ? undefined : seedOfTheDay(rules, resolved.settings);
    return { ...resolved, day, speed: this.options.gameSpeed };
  }

  #switch(name: string, isOn: boolean): void {
    const attribute = toAttribute(name);
    if (this.#switches.includes(name)) this.#records.saveChoice(name, isOn);
    if (isOn) {
      this.#turnOn(name);
      return;
    }
    this.#switchedOn.delete(name);
    reflect(this.#host, attribute, null);
    // A companion may still be passing the attribute on.
    if (this.texts[name] !== undefined) reflect(this.#host, attribute, 'false');
  }

  #turnOn(name: string): void {
    reflect(this.#host, toAttribute(name), '');
    this.#switchedOn.add(name);
  }

  /** The rest of a group of chances gives way to the player, who cannot see why a total would be refused. */
  #makeRoomFor(name: string): void {
    const { group } = this.table[name]!;
    if (!group) return;
    const members = Object.keys(this.table).filter((other) => this.table[other]!.group === group);
    if (!this.next.problems.some((problem) => members.includes(problem.name))) return;
    for (const other of members) {
      // Emptied, not removed, since a companion may be passing a value on.
      if (other !== name) reflect(this.#host, toAttribute(other), '');
    }
  }
}
