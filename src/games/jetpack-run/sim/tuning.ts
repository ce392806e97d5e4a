// Any change here changes outcomes, and so needs a new rules number. Times are in seconds, and a
// pair is the value at the start and the one that it tends to with distance.

export const FIELD = { width: 660, height: 450 };
export const CEILING_Y = 30;
export const FLOOR_Y = 420;

/** The distance at which a run is half as hard as it can get. */
export const HALF_DIFFICULTY_AT = 14_000;

export const PLAYER = {
  radius: 16,
  startX: 140,
  /** How far from the field's left edge the player gets before the view follows. */
  lead: 220,
  /** The share of the way to the wanted speed that each tick goes. */
  agility: 0.17,
  gravity: 1050,
  lift: 950,
  jump: 340,
  /** What a fresh press of thrust adds in the air, so that tapping hovers. */
  puff: 110,
  fastestRise: 340,
  fastestFall: 480,
  dive: 780,
  grace: 1.2,
};

export const BALLOON = { radius: 9, speed: 330, rise: 190, gravity: 640, reload: 0.45, points: 10 };

export const COINS = { radius: 12, gap: 520, spacing: 38, weights: { 5: 6, 10: 3, 25: 1 } };

export const POWER_UPS = { radius: 19, every: 13, points: 20, shield: 6, speed: 180, gravity: 150 };

export const COURSE = {
  start: 760,
  /** The clear stretch between two fixed things, which is never less than the least. */
  gap: [380, 130],
  leastGap: 130,
  flameRadius: 7,
  lineLength: [110, 190],
  beam: { width: 200, gap: 150, speed: [45, 95] },
  magnet: { reach: 95, grip: 4, pull: 280 },
  ring: { radius: 170, first: 4200, every: 6500, speed: 400, mouth: 26 },
} as const;

export const WARNING = 1.3;
export const BOOMERANG = {
  radius: 15,
  first: 18,
  every: [17, 7],
  flight: 3.4,
  behind: 150,
  bend: 130,
} as const;
export const DRAGON = {
  radius: 46,
  first: 38,
  every: [48, 28],
  stay: 12,
  speed: 130,
  spitEvery: 1.4,
  iceRadius: 11,
  iceSpeed: [170, 280],
} as const;

/** Each stretch of this length adds a hazard's first cost in health again, so that every run ends. */
export const HARM_STRETCH = 15_000;

/** Below this score a hit costs that much less of it, so that a beginner's coins are not all taken back. */
export const FULL_PENALTY_FROM = 100;

/** What each hazard costs at first. */
export const HARM = {
  'fire-line': { health: 10, score: 0 },
  'fire-beam': { health: 12, score: 10 },
  'ice-ball': { health: 12, score: 10 },
  boomerang: { health: 20, score: 25 },
};
