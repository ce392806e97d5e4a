import { defaultModesOf, modeList, modeOf, rulesOfMode } from './modes.js';
import { checkPlain, readOptions } from './options.js';
import { readReplay, Refusal, type RefusalReason } from './read-replay.js';
import type { Replay } from './replay.js';
import { Run } from './run.js';
import { duration } from './setting-kinds.js';
import { readValues, restoredSettings, type CommonSettings, type Values } from './settings.js';
import type { Rules } from './simulation.js';
import { MAX_TIME, TICK_RATE, tickAt } from './time.js';

export type Verdict<Settings> =
  | {
      ok: true;
      game: string;
      rules: number;
      seed: string;
      score: number;
      time: number;
      settings: Settings;
      /** With `details`: the figures that `game-over` gave. */
      stats?: Record<string, number>;
      /** With `details`: the replay as it was played again, without anything that a sender added. */
      replay?: Replay;
    }
  | { ok: false; reason: RefusalReason; message: string };

/** What the host's page set, checked. */
interface Expectation {
  named: Values;
  /** What `named` resolves to. */
  settings: CommonSettings;
  /** The seed and the settings that are taken from the replay. */
  allow: string[];
  /** Whether a run that `end()` cut short is accepted. */
  allowsEnd: boolean;
  /** The modes that a player was free to choose from. */
  modes: readonly string[];
  maxTime?: number;
  version?: number;
}

const MAX_TIME_SETTING = duration(600, 0, Infinity);

/** A list, or the text of the page's `modes` attribute. */
function readModes(rules: Rules, given: unknown): string[] | undefined {
  const table = { modes: modeList(rules.table.mode) };
  const options = { modes: Array.isArray(given) ? given.join(' ') : given };
  checkPlain(table, options);
  const { values, problems } = readValues(table, options);
  if (problems[0]) throw new RangeError(problems[0].message);
  return (values.modes as string | undefined)?.split(' ');
}

/** A mistake here is the host's own, so it throws, where a bad replay never does. */
function readExpectation(rules: Rules, options: Values): Expectation {
  const { allow = [], modes, maxTime, rules: version, ...named } = options;
  const known = ['seed', 'end', ...Object.keys(rules.table)];
  if (!Array.isArray(allow)) throw new TypeError('"allow" must be a list of setting names.');
  for (const name of allow) {
    if (!known.includes(name)) {
      throw new TypeError(`"allow" names "${String(name)}", which is none of ${known.join(', ')}.`);
    }
  }
  const { seed, settings } = readOptions(rules, named);
  if (seed === undefined && !allow.includes('seed')) {
    throw new TypeError('"seed" is required, unless "allow" lists it.');
  }
  if (version !== undefined && !Number.isInteger(version)) {
    throw new TypeError('"rules" must be a whole number.');
  }
  checkPlain({ maxTime: MAX_TIME_SETTING }, { maxTime });
  const { values, problems } = readValues(
    { maxTime: MAX_TIME_SETTING },
    { maxTime: maxTime === Infinity ? MAX_TIME : maxTime },
  );
  if (problems[0]) throw new RangeError(problems[0].message);
  const listed = readModes(rules, modes);
  return {
    named,
    settings,
    allow: [...allow.filter((name) => name !== 'end'), ...(listed && !named.mode ? ['mode'] : [])],
    modes: listed ?? [...defaultModesOf(rules), modeOf(settings)],
    allowsEnd: allow.includes('end'),
    maxTime: values.maxTime as number | undefined,
    version: version as number,
  };
}

/** Long enough for an honest run. A time limit that only the replay names does not count, since a sender chose it. */
function defaultMaxTime(rules: Rules, replay: Replay, { settings, allow }: Expectation): number {
  // These are not checked yet, but no replay is played until they are.
  const chosen = Object.entries(replay.settings).filter(([name]) => allow.includes(name));
  const claimed = { ...settings, ...Object.fromEntries(chosen) };
  const ofMode = rulesOfMode(rules, claimed).maxTime?.(claimed) ?? 0;
  return Math.max(MAX_TIME_SETTING.fallback, settings.timeLimit, ofMode);
}

/** Short enough for a log, whatever a replay holds. */
const quote = (value: unknown) =>
  typeof value === 'object' && value ? 'an object' : String(JSON.stringify(value)).slice(0, 80);

function expectSame(name: string, found: unknown, expected: unknown): void {
  if (found === expected) return;
  throw new Refusal(
    'settings',
    `The replay's ${name.slice(0, 80)} is ${quote(found)}, but ${quote(expected)} was expected.`,
  );
}

/** The seed and settings that the run must have had. Throws unless the replay agrees with them. */
function agreeOnSettings(rules: Rules, replay: Replay, { named, allow, modes }: Expectation) {
  const found = restoredSettings(rules.table, replay.settings);
  const chosen = allow.map((name) => [name, name === 'seed' ? replay.seed : found[name]]);
  let expected;
  try {
    expected = readOptions(rules, { ...named, ...Object.fromEntries(chosen) });
  } catch (error) {
    throw new Refusal('settings', `The replay's ${(error as Error).message}`);
  }
  const mode = modeOf(expected.settings);
  if (allow.includes('mode') && !modes.includes(mode)) {
    throw new Refusal(
      'settings',
      `The replay's mode is "${mode}", but "modes" admits only ${modes.join(', ')}.`,
    );
  }
  expectSame('seed', replay.seed, expected.seed);
  const wanted = new Map(Object.entries(expected.settings));
  for (const name of Object.keys({ ...expected.settings, ...found })) {
    expectSame(name, found[name], wanted.get(name));
  }
  return expected.settings;
}

function checkActions(rules: Rules, { actions }: Replay): void {
  for (const [index, action] of actions.entries()) {
    try {
      rules.readAction(action);
    } catch (error) {
      throw new Refusal('malformed', `Action ${index} is malformed. ${(error as Error).message}`);
    }
  }
}

function playAgain(run: Run, { actions, ticks, score, endedBy }: Replay, { allowsEnd }: Expectation): void {
  let played = 0;
  for (const action of actions) {
    run.step(Math.min(action.tick, ticks) - run.tick);
    if (run.over || run.tick === ticks) break;
    run.act(action);
    played++;
  }
  run.step(ticks - run.tick);
  if (!run.over && endedBy === 'host') {
    if (!allowsEnd) {
      throw new Refusal(
        'unfinished',
        `end() cut the run short after ${ticks} ticks, and "allow" does not list "end".`,
      );
    }
    run.endEarly();
  }
  if (!run.over) throw new Refusal('unfinished', `The run had not ended after ${ticks} ticks.`);
  if (run.score !== score) throw new Refusal('score', `The actions earn ${run.score}, not ${score}.`);
  if (run.tick < ticks || played < actions.length) {
    throw new Refusal('malformed', `The replay goes on after its run ended, at tick ${run.tick}.`);
  }
}

/** `history` is every version of one game's rules that was ever released, oldest first. */
export function verify(history: Rules[], input: unknown, options: Values): Verdict<unknown> {
  const latest = history.at(-1)!;
  const { details, ...expected } = options;
  const expectation = readExpectation(latest, expected);
  try {
    const replay = readReplay(input);
    const maxTime = expectation.maxTime ?? defaultMaxTime(latest, replay, expectation);
    if (replay.ticks > tickAt(maxTime)) {
      throw new Refusal(
        'too-large',
        `The replay lasts ${replay.ticks / TICK_RATE} s; maxTime is ${maxTime} s.`,
      );
    }
    expectSame('game', replay.game, latest.tag);
    const rules = history.find(({ version }) => version === replay.rules);
    if (!rules) {
      const cause =
        replay.rules > latest.version ? 'needs a newer version of sling-shooter' : 'is no longer played';
      throw new Refusal('unsupported', `Rules number ${replay.rules} ${cause}.`);
    }
    expectSame('rules number', replay.rules, expectation.version ?? replay.rules);
    const settings = agreeOnSettings(rules, replay, expectation);
    const ofMode = rulesOfMode(rules, settings);
    checkActions(ofMode, replay);
    const run = new Run(ofMode, replay.seed, settings);
    playAgain(run, replay, expectation);
    return {
      ok: true,
      game: rules.tag,
      rules: rules.version,
      seed: replay.seed,
      score: run.score,
      time: run.time,
      settings,
      ...(details === true && { stats: run.simulation.stats(), replay: run.replay() }),
    };
  } catch (error) {
    // Fails closed: whatever went wrong, the replay is not accepted.
    if (error instanceof Refusal) return { ok: false, reason: error.reason, message: error.message };
    return { ok: false, reason: 'malformed', message: `The replay could not be played: ${String(error)}` };
  }
}
