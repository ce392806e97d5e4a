// For Node tests of arcade. A film is a run seen tick by tick: a list of snapshots, each with its `events`.
import assert from 'node:assert/strict';
import { enemiesOf, projectilesOf, shoot, shotAt } from './aiming.js';
import { newRun } from './runs.js';

export const newArcade = (options) => newRun({ mode: 'arcade', ...options });

export const ofKind = ({ entities }, wanted) => entities.filter(({ kind }) => kind === wanted);

const isOnField = ({ field }, { x, y }) => y > 0 && x > 0 && x < field.width;

export const isQuiet = (snapshot) => snapshot.sling.loaded && projectilesOf(snapshot).length === 0;

/** Straight into the ground, where nothing is ever hit. */
export const MISS = shoot(0, -1);

/** A player who shoots at the lowest thing that they want, one shot at a time. */
export const hunter =
  (wants = ({ kind }) => ['enemy', 'boss', 'power-up'].includes(kind)) =>
  (snapshot) => {
    const targets = snapshot.entities.filter((entity) => wants(entity) && isOnField(snapshot, entity));
    const [lowest] = targets.sort((a, b) => b.y - a.y);
    return lowest && isQuiet(snapshot) ? shotAt(snapshot, lowest) : undefined;
  };

/** Plays until the condition holds, and fails if the run ends or drags on. The first frame is the present. */
export function film(run, isDone, player) {
  const frames = [{ ...run.snapshot(), events: [] }];
  for (let [frame] = frames; !isDone(frame); frames.push(frame)) {
    if (frame.phase === 'over' || frame.time > 300) assert.fail(`It never came about that ${isDone}`);
    const action = player?.(frame);
    if (action) run.act(action);
    const events = run.step();
    frame = { ...run.snapshot(), events };
  }
  return frames;
}

/** Like {@link film}, but gives only the last frame. */
export const playUntil = (run, isDone, player) => film(run, isDone, player).at(-1);

export const inWave = (wave) => (frame) => frame.arcade.wave === wave;

export const eventsOf = (frames, wanted) =>
  frames.flatMap(({ events }) => events).filter(({ type }) => type === wanted);

export const earnedIn = (frames) => eventsOf(frames, 'achievement').map(({ id }) => id);

/** Shoots, and films until the sling is loaded and the air is clear. */
export function fire(run, action) {
  run.act(action);
  const { time } = run.snapshot();
  return film(run, (frame) => frame.time > time && (isQuiet(frame) || frame.phase === 'over'));
}

/** Waits for an enemy to come that low, and shoots at it. By default no power-up can be in the way. */
export function shootEnemy(run, y = 380) {
  const find = (frame) => enemiesOf(frame).find((enemy) => enemy.y > y);
  const frame = playUntil(run, (each) => isQuiet(each) && find(each));
  return fire(run, shotAt(frame, find(frame)));
}

/** Waits for a power-up and shoots it, doing nothing else. Gives the frames just before and after the hit. */
export function collect(run, variant) {
  for (;;) {
    const find = (frame) =>
      ofKind(frame, 'power-up').find((each) => each.variant === variant && Math.abs(each.x - 180) < 90);
    const frame = playUntil(run, (each) => isQuiet(each) && find(each));
    const target = find(frame);
    const frames = fire(run, shotAt(frame, target));
    const gone = frames.findIndex(({ entities }) => !entities.some(({ id }) => id === target.id));
    if (gone > 0) return frames.slice(gone - 1, gone + 1);
  }
}

/** Every entity of a kind: as first seen, with that `time` and `wave`, and its `track` from then on. */
export function castOf(frames, kind) {
  const cast = new Map();
  for (const frame of frames) {
    for (const entity of ofKind(frame, kind)) {
      if (!cast.has(entity.id))
        cast.set(entity.id, { ...entity, time: frame.time, wave: frame.arcade.wave, track: [] });
      cast.get(entity.id).track.push(entity);
    }
  }
  return [...cast.values()];
}
