// Turns the rules of a host's game into those that a run is played by, as our own games' are.
import { clamp } from '../../core/maths.js';
import { isRecord } from '../../core/replay.js';
import type { Setting } from '../../core/setting-kinds.js';
import type { Referee, Rules, Simulation } from '../../core/simulation.js';
import { TICK_RATE } from '../../core/time.js';
import { tableOf } from './define-rules.js';
import type { AnyRules, Run, RulesDefinition, TypesOf } from './rules-definition.js';

export type OwnTypes = TypesOf<RulesDefinition>;

/** A number in an action is rounded to this many steps in 1, which a token holds in few bytes. */
const STEPS = 200;

/** Its own entry, so that `toString` is not taken for a name. */
export function entryOf<Value>(table: Record<string, Value> = {}, name: unknown, noun: string): Value {
  if (typeof name === 'string' && Object.hasOwn(table, name)) return table[name]!;
  throw new TypeError(
    `There is no ${noun} "${String(name)}". The game has ${Object.keys(table).join(', ') || 'none'}.`,
  );
}

/** A number is brought into range, since a finger may be anywhere. */
function readField(
  { kind, fallback, min, max, options, accepts }: Setting,
  name: string,
  value = fallback,
): unknown {
  if (typeof fallback === 'number' && Number.isFinite(value)) {
    const steps = kind === 'integer' ? 1 : STEPS;
    // Adding 0 turns -0 into the 0 that JSON would make of it.
    return clamp(Math.round((value as number) * steps) / steps, min!, max!) + 0;
  }
  if (kind === 'boolean' ? typeof value === 'boolean' : options?.includes(value as string)) return value;
  throw new TypeError(`The action's ${name} must be ${kind === 'boolean' ? 'true or false' : accepts}.`);
}

function expectWhole(what: string, value: number, least = -Infinity): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new TypeError(
    `${what} must be a whole number${least > -Infinity ? ` from ${least}` : ''}, not ${value}.`,
  );
}

const isCopyOf = (state: unknown, result: unknown) =>
  result !== state && isRecord(result) && isRecord(state) && Object.keys(state).every((key) => key in result);

export const healthOf = (own: AnyRules, settings: object): number =>
  expectWhole('The health', own.health?.(settings as never) ?? 0, 0);

function simulate(
  own: RulesDefinition,
  settings: OwnTypes['settings'],
  referee: Referee<OwnTypes>,
): Simulation<OwnTypes> {
  const random = referee.random('rules');
  const fullHealth = healthOf(own, settings);
  const state = {
    settings,
    health: fullHealth,
    own: own.start({ settings: Object.freeze(settings), random }),
  };
  const run: Run<OwnTypes['settings'], Record<string, object>> = {
    settings,
    random,
    get tick() {
      return referee.tick;
    },
    get time() {
      return referee.tick / TICK_RATE;
    },
    get score() {
      return referee.score;
    },
    get health() {
      return state.health;
    },
    award: (points, cause) => referee.award(expectWhole('The points', points), String(cause ?? 'points')),
    heal(amount) {
      state.health = Math.min(fullHealth, state.health + expectWhole('The amount', amount, 0));
      // The HUD looks at the health again after any cue.
      referee.cue({ type: '', fields: {} });
    },
    hurt(amount, cause = 'hurt') {
      const lost = Math.min(state.health, expectWhole('The amount', amount, 0));
      if (!lost) return;
      state.health -= lost;
      referee.reportDamage(state.health, lost, cause);
      if (!state.health) referee.end('health');
    },
    cue(type, given: Record<string, unknown> = {}) {
      const defaults = Object.entries(entryOf(own.cues, type, 'cue'));
      referee.cue({
        type,
        fields: Object.fromEntries(defaults.map(([name, value]) => [name, given[name] ?? value])),
      });
    },
    achieve(id) {
      entryOf(own.achievements, id, 'achievement');
      referee.achieve(id);
    },
    end: (reason = 'end') => referee.end(reason),
  };
  return {
    state,
    apply: (action) => own.apply(state.own, { ...action }, run) !== false,
    step() {
      const result: unknown = own.step(state.own, run);
      if (isCopyOf(state.own, result)) {
        throw new TypeError('step() returned a new state. It must change the one it is given.');
      }
    },
    stats: () => ({ ...own.stats?.(state.own) }),
    describe() {
      const entities = own.entities?.(state.own) ?? [];
      return JSON.parse(
        JSON.stringify({ health: state.health, field: own.field, entities, state: state.own }),
      );
    },
  };
}

export const toRules = (own: RulesDefinition): Rules<OwnTypes> => ({
  tag: own.tag,
  version: own.version ?? 1,
  table: tableOf(own),
  achievements: own.achievements ?? {},
  preset: ({ difficulty }) => (difficulty === 'medium' ? undefined : own.difficulties?.[difficulty]) ?? {},
  readAction(action) {
    const fields = Object.entries(entryOf(own.actions, action.type, 'action'));
    const values = fields.map(([name, field]) => [name, readField(field, name, action[name])]);
    return { type: action.type, ...Object.fromEntries(values) };
  },
  simulate: (settings, referee) => simulate(own, settings, referee),
});
