/**
 * What the suites in test/contract and test/host-page need to know about a game. To add one, write its driver in
 * test/games/<tag>/, and copy contract.test.js, host-page.test.js and failed-load.test.js from another game.
 *
 * @typedef {object} Driver
 * @property {string} tag
 * @property {{ width: number, height: number }} naturalSize
 * @property {{ attribute: string, property: string, fallback: number }} rule A duration that `easy` and `steady`
 *   leave alone, and that may be anything from 1 s to 4 s.
 * @property {{ name: string, actions: object[] }} key A key that acts and sounds, and what one press records.
 * @property {string} heldKey Another of its keys, not Space or Enter. Best is one whose hold changes what `key` does.
 *
 * For the contract:
 * @property {string} easy Attributes, a seed among them, for a run that allows three scores and, left alone, ends
 *   within two minutes. If the game has health, the run survives its first damage.
 * @property {string} ending The `reason` with which that run ends.
 * @property {string} crowded Attributes under which the field fills within three seconds, and the run goes on.
 * @property {(game: Element) => Promise<void>} score Scores once with the real mouse.
 * @property {(game: Element) => Promise<void>} scoreByKeys Makes a run's first score with real keys.
 * @property {string} figure The image name of something that its poster shows, and its `crowded` run too.
 * @property {string} busiest Attributes under which, left alone, it shows the most kinds of things in a minute.
 * @property {{ english: string, german: string }} notice Its longest notice.
 * @property {{ hint: number[], banner: number[] }} path From which y to which, in field units, its hero may be while
 *   each of those shows.
 *
 * For the host page:
 * @property {Record<string, string>} steady Attributes for a run that is the same in any box, lasts until its time
 *   limit and, with `losing`, has something moving in the top half from its first tick.
 * @property {Gesture} gesture One press, move and release.
 * @property {Gesture} overshoot One that ends well below the element.
 * @property {(game: Element) => Promise<void>} aimToScore Real input after which a fresh steady run soon scores.
 *
 * Traits that a game may lack, or that only a host's game has:
 * @property {string} [lazyChunk] Part of the URL of code that it loads for a run, if that is not in dist/chunks/.
 * @property {string} [figureUrl] A picture for `figure`, if it has no template in assets/.
 * @property {boolean} [hasPrivateLit] False if its classic script holds a stock Lit, as one that a host builds does.
 * @property {() => Promise<object>} [loadRules] If the headless entry does not know its tag: what stands for it.
 * @property {string[]} [madeKeys] Message keys that are made from its names, and so stand in no built file.
 * @property {boolean} [keyGoesOn] Whether `key` acts on every tick for which it is held.
 * @property {number} [soundDelay] If `key` and `gesture` are silent: the seconds until a steady run sounds after them.
 * @property {Record<string, string>} [losing] Only if it has health: added to `steady`, for a run that soon takes
 *   damage and ends by it.
 * @property {(game: Element) => Promise<void>} [keepScore] If being left alone would cost an easy run its score:
 *   real input after which it ends with the score that it has.
 * @property {{ kind: RegExp, oneAndAHalf: string, two: string, ambiguous: string }} [ruleTexts] If it has no
 *   duration, and `rule` is another kind of number: what errors call that kind, and how it is written.
 * @property {string} [fullestResult] Attributes under which its result has more on it.
 * @property {number} [timeLimit] Its default time limit, if it has one.
 * @property {[string, string]} [group] Two chances of one group, which `easy` leaves alone.
 * @property {Record<string, string>} [colors] For each colour of its entities, attributes that bring out only it.
 *   They are empty if none can, and then `crowded` must show it.
 * @property {{ id: string, attributes: string, earn(game: Element): Promise<void> }} [achievement] One whose feat
 *   can be done twice in a run with those attributes.
 * @property {'top' | 'bottom'} [hudEdge] Where its HUD lies by default.
 * @property {string} [firstReadout] What its HUD shows first by default, if not the score.
 * @property {number} [idleScore] What an `easy` run scores when it is left alone, if anything.
 * @property {boolean} [hasPad] Whether it has touch buttons.
 * @property {boolean} [fillsBox] Whether the field is as large as fits in the element, with no room kept around it.
 * @property {boolean} [actsOnRelease] Whether `gesture` records nothing until it is let go.
 * @property {object[]} [secondFinger] What a second finger adds to `gesture`, 90 px right of it and 200 px above.
 *
 * @typedef {object} Gesture
 * @property {{ x: number, y: number }} from In field units.
 * @property {{ x: number, y: number }} to
 * @property {object[]} actions The replay's actions, without their ticks.
 * @property {number} [tolerance] How far their numbers may be off, since the mouse moves in whole pixels.
 */

/**
 * Fills in the defaults and the built files. A driver must not import its game: some tests need a page without it.
 * @param {Driver} driver
 */
export const defineDriver = (driver) => ({
  entry: `/dist/${driver.tag}.js`,
  standalone: `/dist/standalone/${driver.tag}.js`,
  lazyChunk: `/chunks/play-${driver.tag}-`,
  figureUrl: `/assets/images/${driver.tag}/${driver.figure}.png`,
  hasHealth: 'losing' in driver,
  hasPrivateLit: true,
  madeKeys: [],
  soundDelay: 0,
  timeLimit: 0,
  ruleTexts: { kind: /duration/, oneAndAHalf: '1500ms', two: '2s', ambiguous: '1,500ms' },
  colors: {},
  hudEdge: 'top',
  firstReadout: 'score',
  idleScore: 0,
  secondFinger: [],
  ...driver,
});

/** The width and height that a game takes by itself in a container. A wide game keeps its height in a narrow one. */
export function sizeIn({ naturalSize: { width, height } }, room) {
  const scale = Math.min(1, room / width);
  return [width * scale, width > height ? height : height * scale].map(Math.round);
}

/** `it`, for a game that has some trait. For any other there is no such test. */
export const itIf = (hasTrait) => (hasTrait ? it : () => {});
