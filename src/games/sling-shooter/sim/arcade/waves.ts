import { between, TICK_RATE, tickAt, type Random } from '../../../../kit/rules.js';
import type { Arena } from '../arena.js';
import { Schedule, Spawner } from '../enemies.js';
import type { ArcadeStatus, PowerUpVariant } from '../types.js';
import type { BossPilot } from './boss.js';
import { throwPowerUp } from './power-ups.js';
import { MAGNETS, POWER_UPS, THRESHOLDS, WAVES } from './tuning.js';

/** How many hits an enemy takes. */
const TOUGHNESS = { bare: 1, armoured: 2, heavy: 3 };

/** Decides what comes and when: a wave, the wait until the field is clear, a rest, the next. */
export class Waves {
  readonly #arena: Arena;
  readonly #status: ArcadeStatus;
  readonly #pilot: BossPilot;
  readonly #schedule: Schedule;
  #spawner!: Spawner;
  #random!: Random;
  /** Ticks since the wave began, counted slowly in slow time. */
  #age = 0;
  /** What is still to happen in this wave, and at what age. */
  #script: { age: number; play(): void }[] = [];
  #enemiesDue = 0;
  #restLeft = 0;
  /** This wave's hits less its misses. */
  #netHits = 0;
  #landedBefore = 0;
  #cleanWaves = 0;

  constructor(arena: Arena, status: ArcadeStatus, pilot: BossPilot) {
    this.#arena = arena;
    this.#status = status;
    this.#pilot = pilot;
    this.#schedule = new Schedule(arena.settings);
    this.#begin();
  }

  get #hasBoss(): boolean {
    return this.#status.wave % WAVES.bossEvery === 0;
  }

  step(pace: number): void {
    if (this.#restLeft) {
      this.#restLeft--;
      if (this.#restLeft) return;
      this.#begin();
    }
    while (this.#script[0] && this.#script[0].age <= this.#age) this.#script.shift()!.play();
    if (this.#age < tickAt(WAVES.length + WAVES.lengthGrowth * (this.#status.wave - 1))) {
      while (this.#schedule.take(this.#arena.referee.tick)) this.#sendEnemy();
      this.#schedule.due += (1 - pace) / TICK_RATE;
    } else if (this.#isClear()) {
      this.#end();
    }
    this.#age += pace;
  }

  /** A shot counts towards the aim bonus once it has hit or missed, never while it flies. */
  countShot(hasHit: boolean): void {
    this.#netHits += hasHit ? 1 : -1;
  }

  #isClear(): boolean {
    for (const { kind } of this.#arena.targets) {
      if (kind !== 'power-up') return false;
    }
    return true;
  }

  #begin(): void {
    const { referee, tally } = this.#arena;
    this.#status.wave++;
    const { wave } = this.#status;
    // Streams of its own keep each wave the same for everyone, however the last one went.
    this.#random = referee.random(`wave ${wave}`);
    this.#spawner = new Spawner(this.#arena, `wave ${wave} `);
    this.#age = 0;
    this.#enemiesDue = 0;
    this.#netHits = 0;
    this.#landedBefore = tally.landed;
    this.#schedule.due = referee.tick / TICK_RATE;
    this.#hangMagnets(this.#magnetCount);

    this.#script = POWER_UPS.times.map((time, index) => {
      const variant = this.#pickPowerUp(index === 0);
      const fromLeft = this.#random() < 0.5;
      return { age: tickAt(time), play: () => throwPowerUp(this.#arena, variant, fromLeft) };
    });
    if (this.#hasBoss) {
      this.#pilot.summon();
    } else if (wave >= WAVES.flocksFrom) {
      // Between the two power-ups, since the script is in order of age.
      this.#script.splice(1, 0, { age: tickAt(WAVES.flockAt), play: () => this.#sendFlock() });
    }
    if (wave >= THRESHOLDS.veteran) referee.achieve('veteran');
    referee.cue({ type: 'wave', wave, boss: this.#hasBoss });
  }

  get #magnetCount(): number {
    const { wave } = this.#status;
    if (this.#hasBoss || wave < WAVES.magnetFrom) return 0;
    return wave < WAVES.secondMagnetFrom ? 1 : 2;
  }

  /** The first waves each open with a new power-up. Any other is one that the player has met. */
  #pickPowerUp(isFirst: boolean): PowerUpVariant {
    const { wave } = this.#status;
    const newest = POWER_UPS.order[wave - 1];
    if (isFirst && newest) return newest;
    const known = POWER_UPS.order.slice(0, wave);
    return known[Math.floor(this.#random() * known.length)]!;
  }

  #end(): void {
    const { referee, tally } = this.#arena;
    this.#restLeft = tickAt(WAVES.rest);
    const points = WAVES.aimBonus * this.#netHits;
    if (points > 0) {
      referee.award(points, 'wave');
      referee.cue({ type: 'cleared', points });
    }
    this.#cleanWaves = tally.landed === this.#landedBefore ? this.#cleanWaves + 1 : 0;
    if (this.#cleanWaves >= THRESHOLDS.untouched) referee.achieve('untouched');
  }

  #sendEnemy(): void {
    const { wave } = this.#status;
    const index = this.#enemiesDue;
    this.#enemiesDue++;
    if (this.#hasBoss && (index + 1) % WAVES.escortEvery !== 0) return;
    // A wave that brings in a kind of armour leads with it.
    const leads = (from: number) => wave === from && index === 0;
    const armourChance = WAVES.armourShares[Math.min(wave, WAVES.armourShares.length) - 1]!;
    const isArmoured = this.#random() < armourChance || leads(WAVES.armourFrom);
    const isHeavy = wave >= WAVES.heavyArmourFrom && isArmoured && this.#random() < WAVES.heavyShare;
    if (isHeavy || leads(WAVES.heavyArmourFrom)) this.#spawner.spawn(TOUGHNESS.heavy);
    else this.#spawner.spawn(isArmoured ? TOUGHNESS.armoured : TOUGHNESS.bare);
  }

  /** Five at once, in a V. */
  #sendFlock(): void {
    const { x } = this.#arena.layout.sling;
    const spawner = new Spawner(this.#arena, `flock ${this.#status.wave} `);
    for (const place of [0, -1, 1, -2, 2]) {
      spawner.spawn(TOUGHNESS.bare, { x: x + place * 52, y: -Math.abs(place) * 34 });
    }
  }

  /** On alternate sides, and never straight above the sling. */
  #hangMagnets(count: number): void {
    const arena = this.#arena;
    const { sling } = arena.layout;
    const side = this.#random() < 0.5 ? -1 : 1;
    arena.magnets = [side, -side].slice(0, count).map((towards) => {
      const x = sling.x + towards * between(this.#random, 60, Math.min(260, sling.x - 45));
      const y = between(this.#random, MAGNETS.highest, MAGNETS.lowest);
      return {
        id: arena.newId(),
        kind: 'magnet',
        x,
        y,
        vx: 0,
        vy: 0,
        radius: MAGNETS.reach,
        bornTick: arena.referee.tick,
      };
    });
  }
}
