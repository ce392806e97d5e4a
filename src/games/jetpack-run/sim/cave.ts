import { length, mix, tickAt, type Point, type Referee } from '../../../kit/rules.js';
import type { JetpackSettings } from '../settings.js';
import { emptyScene } from './layout.js';
import {
  FIELD,
  FLOOR_Y,
  HALF_DIFFICULTY_AT,
  FULL_PENALTY_FROM,
  HARM,
  HARM_STRETCH,
  PLAYER,
} from './tuning.js';
import type {
  CaveState,
  JetpackEntity,
  JetpackScene,
  JetpackTypes,
  Kind,
  OwnFields,
  Thing,
} from './types.js';

/** The stretch of world that is in play, and everything in it. The rules change it; the view reads it. */
export class Cave implements CaveState {
  readonly settings: JetpackSettings;
  readonly referee: Referee<JetpackTypes>;
  readonly things = new Set<Thing>();
  readonly player: Thing<'player'>;
  readonly held = { left: false, right: false, thrust: false };
  readonly tally = { coins: 0, powerUps: 0, doused: 0, hits: 0 };
  carrier?: Thing<'magnet' | 'ring'>;
  health: number;
  cameraX = 0;
  scrolled = 0;
  distance = 0;
  graceUntil = 0;
  #lastId = 0;

  constructor(settings: JetpackSettings, referee: Referee<JetpackTypes>) {
    const { radius, startX } = PLAYER;
    this.settings = settings;
    this.referee = referee;
    this.health = settings.health;
    this.player = this.add('player', startX, FLOOR_Y - radius, {
      radius,
      facing: 1,
      shield: 0,
      state: 'free',
    });
  }

  get tick(): number {
    return this.referee.tick;
  }

  get rightEdge(): number {
    return this.cameraX + FIELD.width;
  }

  add<Which extends Kind>(kind: Which, x: number, y: number, own: OwnFields[Which]): Thing<Which> {
    this.#lastId++;
    const thing = { id: this.#lastId, kind, x, y, vx: 0, vy: 0, age: 0, ...own } as unknown as Thing<Which>;
    this.things.add(thing as Thing);
    return thing;
  }

  /** A pair of tuning values, as it stands that far into the world. */
  atDistance([first, last]: readonly [number, number], x = this.distance): number {
    return mix(first, last, x / (x + HALF_DIFFICULTY_AT));
  }

  touches({ x, y, radius }: Point & { radius: number }): boolean {
    return length(x - this.player.x, y - this.player.y) < radius + PLAYER.radius;
  }

  cue(type: JetpackTypes['cue']['type'], at: Point, points?: number): void {
    this.referee.cue({ type, at, points });
  }

  award(points: number, cause: string): void {
    if (points) this.referee.award(points, cause);
  }

  /** Takes a hazard's toll, unless the player is protected. */
  hurt(cause: keyof typeof HARM): void {
    const { referee, player } = this;
    if (referee.tick < this.graceUntil || player.shield || player.state === 'riding') return;
    const stretch = 1 + Math.floor(this.distance / HARM_STRETCH);
    const amount = Math.min(this.health, HARM[cause].health * stretch);
    this.graceUntil = referee.tick + tickAt(PLAYER.grace);
    this.tally.hits++;
    const penalty = Math.ceil(
      (HARM[cause].score * Math.min(referee.score, FULL_PENALTY_FROM)) / FULL_PENALTY_FROM,
    );
    this.award(-penalty, cause);
    this.cue('hurt', player, -penalty);
    if (amount === 0) return;
    this.health -= amount;
    referee.reportDamage(this.health, amount, cause);
    if (this.health === 0) referee.end('health');
  }
}

function describeThing(thing: Thing): JetpackEntity {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Named only to be left out.
  const { age, update, ...entity } = thing;
  return entity;
}

/** A plain copy of the cave, for a snapshot. */
export function describeCave({ settings, health, cameraX, distance, things }: Cave): JetpackScene {
  return { ...emptyScene(settings), health, cameraX, distance, entities: [...things].map(describeThing) };
}
