// Fire, boomerangs and the dragon. Each moves by how far she has come, so it meets her just as it was designed to.
import { clamp, length, mix, type Point } from '../../../../kit/rules.js';
import { beatsOf, xOf, yOf, type Leg } from './course.js';
import { moveTo, type Dash } from './dash.js';
import type { Part } from './stretches.js';
import {
  BOOMERANG,
  CEILING_Y,
  DRAGON,
  FLAME_RADIUS,
  FLOOR_Y,
  HEN,
  HORIZON,
  NEAR,
  SPINNER,
  SWING_BEATS,
} from './tuning.js';
import type { OwnFields, Thing } from './types.js';

type PartOf<Type extends Part['type']> = Extract<Part, { type: Type }>;
type Ends = [Point, Point];

/** From a dare's line to the fire on each side. */
const TUNNEL_GAP = 66;
/** A wall that would be shorter than this is left out. */
const LEAST_WALL = 30;
/** The dragon's jaws open this many beats before it spits. */
const ROAR_BEATS = 0.35;

/** Close to the sine of that many turns, in arithmetic that is the same everywhere. */
function wave(turns: number): number {
  const half = 2 * (turns - Math.floor(turns + 0.5));
  return 4 * half * (1 - Math.abs(half));
}

/** How many beats she is past that one. */
const beatsPast = ({ player }: Dash, leg: Leg, at: number) => (player.x - xOf(leg, at)) / leg.unit;

/** The height that is that many gaps above the line. */
export const beside = (leg: Leg, at: number, gaps: number): number => yOf(leg, at) - gaps * leg.up * leg.gap;

/** Returns what is told a hazard's distance each tick. A touch hurts, and a near miss pays once she is clear. */
function createJudge(dash: Dash, cause: string, radius: number): (distance: number) => void {
  let state: 'coming' | 'near' | 'done' = 'coming';
  return (distance) => {
    const room = distance - radius - HEN.radius;
    if (dash.isSafe) {
      if (room < NEAR || state === 'near') state = 'done';
    } else if (room < 0) {
      state = 'done';
      dash.hurt(cause);
    } else if (room < NEAR) {
      if (state === 'coming') state = 'near';
    } else if (state === 'near') {
      state = 'done';
      dash.tally.nearMisses++;
      dash.stunt('near-miss');
    }
  };
}

function distanceToFire({ player }: Dash, { x, y, dx, dy }: Thing<'fire-line'>): number {
  const along = clamp(((player.x - x) * dx + (player.y - y) * dy) / (dx * dx + dy * dy), -1, 1);
  return length(x + along * dx - player.x, y + along * dy - player.y);
}

/** `ends` is asked each tick where its two emitters are. */
export function addFire(dash: Dash, ends: () => Ends): void {
  const pose = () => {
    const [from, to] = ends();
    return {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      dx: (to.x - from.x) / 2,
      dy: (to.y - from.y) / 2,
    };
  };
  const first = pose();
  const fire = dash.add('fire-line', first.x, first.y, { dx: first.dx, dy: first.dy });
  const judge = createJudge(dash, 'fire-line', FLAME_RADIUS);
  fire.update = () => {
    const { x, y, dx, dy } = pose();
    moveTo(fire, x, y);
    fire.dx = dx;
    fire.dy = dy;
    judge(distanceToFire(dash, fire));
  };
}

export function addWall(dash: Dash, leg: Leg, { at, side, lean = 0, swing = 0 }: PartOf<'wall'>): void {
  const x = xOf(leg, at);
  const y = beside(leg, at, side);
  const hangs = side * leg.up > 0;
  const root = { x: x + lean, y: hangs ? CEILING_Y : FLOOR_Y };
  if ((hangs ? y - CEILING_Y : FLOOR_Y - y) < LEAST_WALL) return;
  addFire(dash, () => {
    const swung = (1 - wave(beatsPast(dash, leg, at) / SWING_BEATS + 0.25)) / 2;
    const tipY = clamp(y - swing * leg.up * swung, CEILING_Y + LEAST_WALL, FLOOR_Y - LEAST_WALL);
    return [root, { x, y: tipY }];
  });
}

export function addRail(dash: Dash, leg: Leg, { at, until, side }: PartOf<'rail'>): void {
  const ends = [at, until].map((beat) => ({ x: xOf(leg, beat), y: beside(leg, beat, side) })) as Ends;
  addFire(dash, () => ends);
}

export function addTunnel(dash: Dash, leg: Leg, { at, until }: PartOf<'tunnel'>): void {
  for (const side of [-1, 1]) {
    const y = yOf(leg, at, leg.stretch.dare) + side * TUNNEL_GAP;
    const ends = [at, until].map((beat) => ({ x: xOf(leg, beat), y })) as Ends;
    addFire(dash, () => ends);
  }
}

/** It lies level as she passes. */
export function addSpinner(dash: Dash, leg: Leg, { at, side }: PartOf<'spinner'>): void {
  const { arm, setBack, turnsPerBeat } = SPINNER;
  const x = xOf(leg, at);
  const y = beside(leg, at, side * (1 + setBack / leg.gap));
  addFire(dash, () => {
    const turns = beatsPast(dash, leg, at) * turnsPerBeat * side * leg.up;
    const across = wave(turns + 0.25);
    const down = wave(turns);
    const scale = arm / length(across, down);
    return [-scale, scale].map((reach) => ({ x: x + across * reach, y: y + down * reach })) as Ends;
  });
}

/** Where a boomerang is, that many beats from its turn. Its x is counted from hers. */
export function boomerangAt({ level, bend }: Omit<OwnFields['boomerang'], 'beats'>, beats: number): Point {
  return {
    x: BOOMERANG.curve * beats * beats - BOOMERANG.behind,
    y: level + (bend * beats) / Math.sqrt(beats * beats + 0.02),
  };
}

export function addBoomerang(dash: Dash, leg: Leg, { at, from, to }: PartOf<'boomerang'>): void {
  const { player } = dash;
  const [first, last] = [from, to].map((gaps) =>
    clamp(beside(leg, at, gaps), CEILING_Y + BOOMERANG.radius, FLOOR_Y - BOOMERANG.radius),
  ) as [number, number];
  const own = { beats: beatsPast(dash, leg, at), level: (first + last) / 2, bend: (last - first) / 2 };
  const boomerang = dash.add('boomerang', player.x + HORIZON.ahead, first, own);
  const judge = createJudge(dash, 'boomerang', BOOMERANG.radius);
  boomerang.update = () => {
    const beats = beatsPast(dash, leg, at);
    const { x, y } = boomerangAt(boomerang, beats);
    if (boomerang.beats < -BOOMERANG.warning && beats >= -BOOMERANG.warning) dash.cue('warned', boomerang);
    boomerang.beats = beats;
    moveTo(boomerang, player.x + Math.min(x, HORIZON.ahead), y);
    judge(dash.distanceTo(boomerang));
    if (beats > 0 && x > HORIZON.ahead) dash.things.delete(boomerang);
  };
}

function addIce(dash: Dash, leg: Leg, at: number, fromY: number, toY: number): void {
  const { player } = dash;
  const reach = DRAGON.lead - DRAGON.mouth;
  const ice = dash.add('ice-ball', player.x + reach, fromY, {});
  const judge = createJudge(dash, 'ice-ball', DRAGON.iceRadius);
  ice.update = () => {
    const flown = 1 + beatsPast(dash, leg, at) / DRAGON.flight;
    // A volley fans out at once and then flies level, so that its gap can be read early.
    const unspread = Math.max(0, 1 - flown);
    moveTo(ice, player.x + reach * (1 - flown), mix(toY, fromY, unspread * unspread * unspread));
    judge(dash.distanceTo(ice));
  };
}

/** It flies backwards along the line, ahead of her, and spits to each side of it. */
export function addDragon(dash: Dash, leg: Leg, { volleys }: PartOf<'dragon'>): void {
  const { player, tally } = dash;
  const { lead, flight, entrance } = DRAGON;
  const own = { beats: beatsPast(dash, leg, 0), roars: false };
  const dragon = dash.add('dragon', player.x + HORIZON.ahead, yOf(leg, 0), own);
  const waiting = [...volleys];
  const end = beatsOf(leg.stretch) + 0.2;
  let hitsBefore = tally.hits;
  dragon.update = () => {
    const beats = beatsPast(dash, leg, 0);
    const passes = (beat: number) => dragon.beats < beat && beats >= beat;
    if (passes(-entrance)) dash.cue('roared', dragon);
    if (passes(0)) hitsBefore = tally.hits;
    if (passes(end) && tally.hits === hitsBefore && !dash.ending) {
      tally.dragons++;
      dash.stunt('dragon');
    }
    dragon.beats = beats;
    const away = Math.min(1, Math.max(0, -beats, beats - end + 0.4) / entrance);
    moveTo(dragon, player.x + mix(lead, HORIZON.ahead, away * away * away), yOf(leg, beats + flight));
    if (beats > end && away === 1) dash.things.delete(dragon);

    const [at = Infinity, ...gaps] = waiting[0] ?? [];
    dragon.roars = beats > at - flight - ROAR_BEATS;
    if (beats < at - flight) return;
    waiting.shift();
    dash.cue('spat', dragon);
    for (const y of gaps.map((count) => beside(leg, at, count))) {
      if (y > CEILING_Y && y < FLOOR_Y) addIce(dash, leg, at, dragon.y, y);
    }
  };
}
