/**
 * What the host-page suite needs to know about a game. To add a game, copy the folder `sling-shooter`.
 *
 * @typedef {object} Driver
 * @property {string} tag
 * @property {string} entry URL of the built module, which the driver's own file also imports.
 * @property {string} standalone URL of the standalone file.
 * @property {string} engine Text that is in the URL of the lazy chunk, and in no other.
 * @property {{ width: number, height: number }} naturalSize
 * @property {Record<string, string>} attributes For a run that is the same in any box, has something moving
 *   from its first tick, and lasts until its time limit.
 * @property {Record<string, string>} losing Added to those, for a run that soon takes damage and ends by it.
 * @property {[name: string, value: string]} rule A rule setting, by property name, with a value that is not its default.
 * @property {Gesture} gesture One press, move and release.
 * @property {Gesture} overshoot One that ends well below the field.
 * @property {object[]} interrupted What `gesture` records if it is taken away before its release.
 * @property {Gesture} [twoFingers] What it records with a second finger on the field, if that differs.
 * @property {{ name: string, actions: object[] }} key A key that acts and sounds, and what one press records.
 * @property {string} heldKey A key that, the longer it is held, changes what a run records with `key`.
 * @property {(game: HTMLElement) => Promise<void>} aimToScore Real input after which a fresh run soon scores.
 *
 * @typedef {object} Gesture
 * @property {{ x: number, y: number }} from In field units.
 * @property {{ x: number, y: number }} to
 * @property {object[]} actions The replay's actions, without their ticks.
 * @property {number} tolerance How far their numbers may be off, since the mouse moves in whole pixels.
 */
export {};
