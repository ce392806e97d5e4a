import { between, clamp, defineRules, duration, integer, pickWeighted } from 'sling-shooter/kit/rules';

export const BASKET = { y: 540, reach: 52, step: 11 };
const GROUND = 600;
const POINTS = { apple: 10, pear: 20, star: 50, bomb: 0 };

function thingAt({ tick = 0, random, settings }) {
  const kind = pickWeighted(random, { apple: 10, pear: 5, star: 1, bomb: tick > 120 ? 5 : 0 });
  const vy = Math.min(settings.speed + tick / 12, 520);
  return { id: tick, kind, x: between(random, 30, 330), y: -25, vx: 0, vy };
}

function collect(thing, state, run) {
  state.streak = thing.kind === 'bomb' ? 0 : state.streak + 1;
  const points = POINTS[thing.kind] * Math.min(5, Math.ceil(state.streak / 5));
  run.cue(points ? 'caught' : 'blasted', { ...thing, points, streak: state.streak });
  if (!points) return run.hurt(1, 'bomb');
  state.caught++;
  run.award(points, thing.kind);
}

export default defineRules({
  tag: 'fruit-catch',
  field: { width: 360, height: 640 },
  timeLimit: 60,
  settings: { lives: integer(3, 0, 9), spawnInterval: duration(0.6, 0.1, 10), speed: integer(170, 50, 520) },
  difficulties: { easy: { spawnInterval: 0.9 }, hard: { spawnInterval: 0.35 } },
  actions: { steer: { x: integer(180, 45, 315) } },
  cues: { caught: { x: 0, y: 0, points: 0, streak: 0 }, dropped: { x: 0, y: 0 }, blasted: { x: 0, y: 0 } },
  health: ({ lives }) => lives,
  start: (run) => ({ x: 180, vx: 0, aim: 180, things: [thingAt(run)], caught: 0, streak: 0 }),

  apply(state, { x }) {
    if (x === state.aim) return false;
    state.aim = x;
  },

  step(state, run) {
    const move = clamp(state.aim - state.x, -BASKET.step, BASKET.step);
    state.x += move;
    state.vx = move * 60;
    if (run.tick % Math.round(run.settings.spawnInterval * 60) === 0) state.things.push(thingAt(run));
    for (const thing of state.things) thing.y += thing.vy / 60;
    const isInBasket = ({ x, y }) => Math.abs(y - BASKET.y) < 16 && Math.abs(x - state.x) < BASKET.reach;
    for (const thing of state.things.filter(isInBasket)) collect(thing, state, run);
    for (const thing of state.things.filter(({ y }) => y >= GROUND)) {
      if (thing.kind !== 'bomb') state.streak = 0;
      run.cue('dropped', thing);
    }
    state.things = state.things.filter((thing) => !isInBasket(thing) && thing.y < GROUND);
  },

  stats: ({ caught }) => ({ caught }),
  entities: ({ things }) => things,
});
