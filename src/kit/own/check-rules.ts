// Finds what would make a game's scores unverifiable: anything that its rules depend on but the seed and the actions.
import { readOptions } from '../../core/options.js';
import { randomStream } from '../../core/random-stream.js';
import { between, type Random } from '../../core/random.js';
import type { RecordedAction } from '../../core/replay.js';
import { Run } from '../../core/run.js';
import type { Setting } from '../../core/setting-kinds.js';
import { tickAt } from '../../core/time.js';
import { checkRulesDefinition } from './define-rules.js';
import type { AnyRules, RulesDefinition, SettingsOf } from './rules-definition.js';
import { toRules, type OwnTypes } from './to-rules.js';

export interface CheckOptions<Rules extends AnyRules = AnyRules> {
  /** How many runs to play. By default 12. */
  runs?: number;
  /** The most game time that each may take. By default 60. */
  seconds?: number;
  /** Those of every run. Without a `difficulty`, the runs take each in turn. */
  settings?: Partial<SettingsOf<Rules>>;
}

/** Each run acts in this share of its ticks, in turn: a busy player, a usual one and a slow one. */
const BUSYNESS = [0.5, 0.1, 0.02, 0.1];
const DIFFICULTIES = ['medium', 'easy', 'hard'];

/** The last digit of these differs between browsers. */
const INEXACT = 'sin cos tan asin acos atan atan2 sinh cosh tanh exp log log2 log10 pow cbrt hypot'.split(
  ' ',
);

/** Each function that rules must not call: where it lives, its name, and what to do instead. */
const FORBIDDEN: [owner: string, method: string, advice: string][] = [
  ['Math', 'random', 'Use run.random()'],
  ['Date', 'now', 'Use run.time'],
  ['globalThis', 'Date', 'Use run.time'],
  ['performance', 'now', 'Use run.time'],
  ['globalThis', 'setTimeout', 'Count ticks in the state'],
  ['globalThis', 'setInterval', 'Count ticks in the state'],
  ...INEXACT.map((name): [string, string, string] => [
    'Math',
    name,
    'Its last digit differs between browsers. Use + - * / and Math.sqrt, or move it to the drawing',
  ]),
];

/** Two runs in a row would often read the same from a clock, so for as long as `work` takes, those functions throw. */
function forbidding<Result>(work: () => Result): Result {
  const globals = globalThis as unknown as Record<string, Record<string, () => unknown>>;
  const originals = FORBIDDEN.map(([ownerName, method, advice]) => {
    const owner = globals[ownerName]!;
    const original = owner[method]!;
    const refuse = () => {
      throw new Error(`they call ${ownerName}.${method}(). ${advice}.`.replace('globalThis.', ''));
    };
    owner[method] = new Proxy(original, { apply: refuse, construct: refuse });
    return { owner, method, original };
  });
  try {
    return work();
  } finally {
    for (const { owner, method, original } of originals) owner[method] = original;
  }
}

const pick = <Item>(random: Random, items: readonly Item[]) => items[Math.floor(random() * items.length)]!;

function randomValue(random: Random, { kind, min = 0, max = 1, options }: Setting): unknown {
  if (kind === 'boolean') return random() < 0.5;
  // Half a step more each way, so that rounding gives the ends of a range their share.
  const margin = kind === 'integer' ? 0.5 : 0;
  return options ? pick(random, options) : between(random, min - margin, max + margin);
}

function randomActions(
  { actions }: RulesDefinition,
  seed: string,
  ticks: number,
  busyness: number,
): RecordedAction[] {
  const random = randomStream(seed, 'player');
  const made = [];
  for (let tick = 0; tick < ticks; tick++) {
    if (random() >= busyness) continue;
    const [type, fields] = pick(random, Object.entries(actions));
    const values = Object.entries(fields).map(([name, field]) => [name, randomValue(random, field)]);
    made.push({ tick, type, ...Object.fromEntries(values) });
  }
  return made;
}

/** JSON would pass over these in silence, and a difference inside one would go unseen. */
function onlyPlain(name: string, value: unknown): unknown {
  const isPlain =
    typeof value === 'object'
      ? !value || Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype
      : typeof value !== 'function' && !Number.isNaN(value);
  if (isPlain) return value;
  const kind = Number.isNaN(value) ? 'NaN' : `a ${(value as object).constructor.name}`;
  throw new Error(`"${name}" in the state is ${kind}. The state must be plain data.`);
}

/** The path to the first difference between two JSON values, with both of them. */
function firstDifference(one: unknown, other: unknown, path = ''): string | undefined {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') {
    return one === other
      ? undefined
      : `${path} was ${JSON.stringify(one)}, and then ${JSON.stringify(other)}`;
  }
  return Object.keys({ ...one, ...other })
    .map((key) => firstDifference(one[key as never], other[key as never], path ? `${path}.${key}` : key))
    .find(Boolean);
}

interface Trial {
  own: RulesDefinition;
  seed: string;
  settings: OwnTypes['settings'];
  ticks: number;
}

/** Plays a run, and gives all that it stands at, as JSON, at its start and after each tick. */
function play(
  { own, seed, settings, ticks }: Trial,
  actions: RecordedAction[],
  onTick: (state: string, tick: number) => void,
) {
  let run: Run<OwnTypes> | undefined;
  try {
    return forbidding(() => {
      run = new Run(toRules(own), seed, settings);
      for (let next = 0; ; run.step(1)) {
        const { tick, score, reason, simulation } = run;
        const { health, own: state } = simulation.state;
        onTick(JSON.stringify({ state, score, health, reason, stats: simulation.stats() }, onlyPlain), tick);
        if (run.over || tick >= ticks) return run.replay();
        while (actions[next]?.tick === tick) run.act(actions[next++]);
      }
    });
  } catch (cause) {
    const tick = run?.tick ?? 0;
    const message = `The rules of ${own.tag} fail at tick ${tick} of the seed "${seed}": ${(cause as Error).message}`;
    throw Object.assign(new Error(message, { cause }), { tick, seed });
  }
}

/**
 * Plays runs of random actions, each twice and then from its replay. Throws at the first tick that differs, or
 * that could, with its `tick` and `seed`. Otherwise it returns how much it played.
 */
export function checkRules<Rules extends AnyRules>(
  rules: Rules,
  { runs = 12, seconds = 60, settings: given }: CheckOptions<Rules> = {},
): { runs: number; ticks: number } {
  checkRulesDefinition(rules, 'checkRules');
  if (!(Number.isInteger(runs) && runs > 0 && seconds > 0)) {
    throw new RangeError('checkRules: "runs" must be a whole number, and it and "seconds" must be above 0.');
  }
  let played = 0;
  for (let index = 0; index < runs; index++) {
    const difficulty = DIFFICULTIES[index % DIFFICULTIES.length];
    const { settings } = readOptions(toRules(rules), { difficulty, ...given });
    const trial = { own: rules, seed: `check-${index + 1}`, settings, ticks: tickAt(seconds) };
    const actions = randomActions(rules, trial.seed, trial.ticks, BUSYNESS[index % BUSYNESS.length]!);
    const states: string[] = [];
    const expectSame = (occasion: string, advice: string) => (state: string, tick: number) => {
      if (state === states[tick]) return;
      const difference = firstDifference(JSON.parse(states[tick]!), JSON.parse(state));
      throw new Error(`${occasion}, ${difference ?? 'the order of its keys differs'}. ${advice}`);
    };
    const replay = play(trial, actions, (state) => states.push(state));
    play(
      trial,
      actions,
      expectSame('played twice', 'Keep all that changes in the state that start() makes.'),
    );
    play(
      trial,
      replay.actions,
      expectSame('played from its replay', 'apply() may return false only if it changed nothing.'),
    );
    played += replay.ticks;
  }
  return { runs, ticks: played };
}
