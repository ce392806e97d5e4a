import {
  defaultsOf,
  readValues,
  resolveSettings,
  type CommonSettings,
  type ResolvedSettings,
  type SettingTable,
  type Values,
  type ValuesOf,
} from '../core/settings.js';
import { readAttributes, reflect, toAttribute, toProperty } from '../element/attributes.js';
import type { commonAttributes, skinAttributes } from './common-attributes.js';
import type { Shell } from './shell.js';

export type Options = ValuesOf<typeof commonAttributes> & Partial<ValuesOf<typeof skinAttributes>>;

/** Reads a game's attributes, with what its HUD, its overlay, its shape and the player add. */
export class Configuration {
  /** Every attribute, rule or not, by property name. */
  readonly table: SettingTable;
  readonly #shell: Shell;
  /** What the player has picked on this element's title screen. */
  readonly #picked: Values = {};
  #options?: Options;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.table = { ...shell.game.rules.table, ...shell.game.attributes };
  }

  /** The text of each attribute: the game's own, or else its HUD's or overlay's. */
  get given(): Record<string, string | undefined> {
    const { host, parts } = this.#shell;
    return readAttributes(this.table, [host, ...parts.written]);
  }

  /** The values of the attributes that are not rules. Kept until {@link forget}, since play reads them often. */
  get options(): Options {
    const { attributes } = this.#shell.game;
    return (this.#options ??= {
      ...defaultsOf(attributes),
      ...readValues(attributes, this.given).values,
    } as Options);
  }

  forget(): void {
    this.#options = undefined;
  }

  /** The settings that the player may pick, since the host has not set them. */
  get open(): string[] {
    const { values } = readValues(this.table, this.given);
    return this.#shell.game.picks.filter((name) => !(name in values));
  }

  /** The player's picks, here or on an earlier visit. */
  get picks(): Values {
    const { game, records } = this.#shell;
    const { values } = readValues(this.table, { ...records.data.choices, ...this.#picked });
    return Object.fromEntries(Object.entries(values).filter(([name]) => game.picks.includes(name)));
  }

  /**
   * The rules of the next run. A mode from an earlier visit is only offered: it counts once the player
   * presses Play, so that a host's own `start()` gets the default.
   */
  resolve(picks: Values = { ...this.picks, mode: this.#picked.mode }): ResolvedSettings<CommonSettings> {
    const { game, stage } = this.#shell;
    const implied = { ...readValues(this.table, picks).values, ...game.fit?.(stage.box) };
    return resolveSettings(game.rules, this.given, implied, toAttribute);
  }

  confirmPicks(): void {
    Object.assign(this.#picked, this.picks);
  }

  /** Turns on what the player left on, unless the host has set it. */
  restoreSwitches(): void {
    const { host, game, records } = this.#shell;
    for (const name of game.switches) {
      if (this.given[name] === undefined && records.data.choices[name] === true)
        reflect(host, toAttribute(name), '');
    }
  }

  /** Takes a value from the player. */
  change(attribute: string, value: string): void {
    const { host, game, records } = this.#shell;
    const name = toProperty(attribute);
    if (this.open.includes(name)) {
      this.#picked[name] = value;
      records.save({ choices: { [name]: value } });
    } else if (this.table[name]!.kind === 'boolean') {
      if (game.switches.includes(name)) records.save({ choices: { [name]: value === 'true' } });
      reflect(host, attribute, value === 'true', true);
      // A HUD or an overlay may still be passing the attribute on.
      if (value !== 'true' && this.given[name] !== undefined) reflect(host, attribute, value);
    } else reflect(host, attribute, value);
  }
}
