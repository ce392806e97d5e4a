import type { Entity, Point } from '../../../../kit/rules.js';
import type { SlingSettings } from '../../settings.js';
import type {
  BossVariant,
  EnemyVariant,
  Layout,
  ShootAction,
  SlingScene,
  UpgradeVariant,
} from '../../sim/types.js';

export type { BossVariant, EnemyVariant, UpgradeVariant };

/** How many times each upgrade has been taken. */
export type Levels = Record<UpgradeVariant, number>;

export interface Walls {
  left: number;
  right: number;
}

/** Everything that moves is a circle. */
export interface Ball extends Entity {
  radius: number;
  /** Where it was a tick ago, for drawing between ticks. */
  lastX: number;
  lastY: number;
  /** Ticks of its own life, which frost slows. */
  age: number;
}

/** Where something wants to be at each age. */
export type Path = (age: number) => Point;

export interface Enemy extends Ball {
  kind: 'enemy';
  variant: EnemyVariant;
  path: Path;
  helmet: boolean;
  /** Whether shots pass through it. */
  faded: boolean;
  /** The age at which a hawk dives. */
  divesAt: number;
  /** Those that it came with. */
  squad: Enemy[];
  /** Once its squad is broken, the age at which it bolts, and to which side. */
  rout?: { age: number; side: number };
}

/** All that one pull of the sling brings about. */
export interface Chain {
  id: number;
  /** How many enemies it has taken out. */
  links: number;
  points: number;
  hasHit: boolean;
  /** Whether it was shot to choose an upgrade, and so counts for nothing else. */
  isPick: boolean;
}

/** An enemy that has been knocked flying. */
export interface Flyer extends Ball {
  kind: 'knocked';
  variant: EnemyVariant;
  chain: Chain;
  /** The age at which it pops. Each enemy that it hits puts that off. */
  popsAt: number;
}

export interface Shot extends Ball {
  kind: 'projectile';
  chain: Chain;
  pierces: number;
  bounces: number;
  /** The ids of what it has hit, since it hits nothing twice. */
  struck: number[];
}

export interface Boss extends Ball {
  kind: 'boss';
  variant: BossVariant;
  hitsLeft: number;
  toughness: number;
  faded: boolean;
  /** While it is, it takes double damage. */
  dazed: boolean;
  /** The tick at which it was last hurt. */
  hurtAt: number;
}

export interface Offer extends Ball {
  kind: 'upgrade';
  variant: UpgradeVariant;
}

export type Target = Enemy | Boss | Offer;
export type Mover = Target | Flyer | Shot;

/** A run goes round `wave`, `cleared`, `choice` and `chosen`, with a `journey` between two lands. */
export type Stage = 'wave' | 'cleared' | 'choice' | 'chosen' | 'journey' | 'won' | 'lost';

/** What the view and the controls may read. */
export interface QuestState {
  layout: Layout;
  walls: Walls;
  tick: number;
  health: number;
  /** From 0 to 11, through all the lands. */
  wave: number;
  /** From 0 to 2. */
  land: number;
  stage: Stage;
  /** Ticks since the stage began. */
  stageAge: number;
  enemies: Set<Enemy>;
  flyers: Set<Flyer>;
  shots: Set<Shot>;
  offers: Set<Offer>;
  boss?: Boss;
  upgrades: UpgradeVariant[];
  levels: Levels;
  /** How many landings the shield will yet stop in this land. */
  shields: number;
  /** The tick until which frost slows the enemies. */
  frozenUntil: number;
  /** Shots in a row that have missed. */
  misses: number;
  /** The last reload, in ticks. */
  reload: { from: number; to: number; isSlow: boolean };
  loaded: boolean;
}

export type QuestCue =
  | { type: 'shot'; heading: Point }
  | { type: 'knocked'; flyer: Flyer }
  | { type: 'popped'; flyer: Flyer }
  | { type: 'chain-ended'; chain: Chain }
  | { type: 'unhelmed' | 'swept' | 'diving'; enemy: Enemy }
  | { type: 'missed' | 'spent' | 'bounced'; at: Point }
  | { type: 'blast'; at: Point; radius: number }
  | { type: 'zapped'; from: Point; to: Point }
  | { type: 'landed'; at: Point; shielded: boolean }
  | { type: 'boss-hurt'; boss: Boss; at: Point; damage: number }
  | { type: 'boss-acted'; boss: Boss }
  | { type: 'boss-beaten'; boss: Boss; points: number }
  | { type: 'bonus'; cause: 'wave' | 'perfect' | 'victory'; points: number }
  | { type: 'taken'; offer: Offer }
  | { type: 'stage'; stage: Stage };

export interface QuestTypes {
  settings: SlingSettings;
  action: ShootAction;
  scene: SlingScene;
  /** @internal */
  state: QuestState;
  /** @internal */
  cue: QuestCue;
}
