// Any change here changes outcomes, and so needs a new rules number. Times are in seconds, and a
// pair is the value in the first city and in the last.

export const FIELD = { width: 720, height: 480 };
export const GROUND_Y = 456;

/** Also the height of a block. */
export const ROW_HEIGHT = 24;

/** The tallest building, in blocks, that the first pass clears. Each later pass clears one less. */
export const FIRST_CLEARANCE = 17;

export const HELICOPTER = {
  width: 48,
  height: 20,
  speed: [100, 135],
  /** How far past each edge it flies before it comes round. */
  overshoot: 40,
  /** Under half a row, so that no nudge can undo a descent. */
  nudge: 11,
  nudgeSpeed: 130,
  grace: 1,
} as const;

export const CITY = {
  buildings: [10, 15],
  lowest: [2, 4],
  highest: [7, 12],
  left: 90,
  right: 690,
  gap: 7,
} as const;

export const BOMB = { blocks: 2, speed: 120, gravity: 620, reload: 0.2 };
/** Bombs for a pass: this many over what is needed, and never under the fewest. */
export const BOMB_SUPPLY = {
  easy: { spare: 2, fewest: 4 },
  medium: { spare: 1, fewest: 3 },
  hard: { spare: 0, fewest: 3 },
};
export const MISSILE = { speed: 540, reload: 0.25, spare: 2 };

export const MONSTERS = {
  bat: { speed: 85, points: 50 },
  ghost: { speed: 45, points: 30 },
  wasp: { speed: 130, points: 80 },
};

export const MONSTER = {
  speedScale: [1, 1.35],
  damage: 15,
  /** Half the size of its body. A missile has the longer reach, so whatever can touch can be shot. */
  reach: 10,
  missileReach: 22,
  shiftEvery: [0.7, 1.7],
  shiftSpeed: 80,
  /** The share of its shifts that go towards the helicopter. */
  homing: 0.5,
  /** This close, it holds its row, so that a dodge or a shot can be judged. */
  committed: 150,
} as const;

export const POINTS = { block: 10, pass: 10 };
