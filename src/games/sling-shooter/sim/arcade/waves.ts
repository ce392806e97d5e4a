import { between, TICK_RATE, tickAt, type Random } from '../../../../kit/rules.js';
import type { Arena } from '../arena.js';
import { Schedule, Spawner } from '../enemies.js';
import type { ArcadeStatus } from '../types.js';
import { THRESHOLDS } from './achievements.js';
import type { BossPilot } from './boss.js';
import { throwPowerUp } from './power-ups.js';
import { MAGNETS, POWER_UPS, WAVES } from './tuning.js';

/** Decides what comes and when: a wave, the wait until the field is clear, a breath, the next. */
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
  #script: [age: number, event: () => void][] = [];
  #enemiesDue = 0;
  #breathLeft = 0;
  /** This wave's hits less its misses. */
  #aim = 0;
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
    if (this.#breathLeft) {
      if (--this.#breathLeft) return;
      this.#begin();
    }
    while (this.#script[0] && this.#script[0][0] <= this.#age) this.#script.shift()![1]();
    if (this.#age < tickAt(WAVES.length + WAVES.lengthGrowth * (this.#status.wave - 1))) {
      while (this.#schedule.take(this.#arena.referee.tick)) this.#sendEnemy();
      this.#schedule.due += (1 - pace) / TICK_RATE;
    } else if (this.#isClear()) this.#end();
    this.#age += pace;
  }

  /** A shot counts towards the aim bonus once it has hit or missed, never while it flies. */
  countShot(hasHit: boolean): void {
    this.#aim += hasHit ? 1 : -1;
  }

  #isClear(): boolean {
    for (const { kind } of this.#arena.targets) if (kind !== 'power-up') return false;
    return true;
  }

  #begin(): void {
    const { referee, tally } = this.#arena;
    const wave = ++this.#status.wave;
    // Streams of its own keep each wave the same for everyone, however the last one went.
    const random = (this.#random = referee.random(`wave ${wave}`));
    this.#spawner = new Spawner(this.#arena, `wave ${wave} `);
    this.#age = this.#enemiesDue = this.#aim = 0;
    this.#landedBefore = tally.landed;
    this.#schedule.due = referee.tick / TICK_RATE;
    this.#hangMagnets(this.#hasBoss || wave < WAVES.magnetFrom ? 0 : wave < WAVES.secondMagnetFrom ? 1 : 2);

    const known = POWER_UPS.order.slice(0, wave);
    this.#script = POWER_UPS.times.map((time, index) => {
      const variant = (!index && POWER_UPS.order[wave - 1]) || known[Math.floor(random() * known.length)]!;
      const fromLeft = random() < 0.5;
      return [tickAt(time), () => throwPowerUp(this.#arena, variant, fromLeft)];
    });
    if (this.#hasBoss) this.#pilot.summon();
    else if (wave >= WAVES.flocksFrom)
      this.#script.splice(1, 0, [tickAt(WAVES.flockAt), () => this.#sendFlock()]);
    if (wave >= THRESHOLDS.veteran) referee.achieve('veteran');
    referee.cue({ type: 'wave', wave, boss: this.#hasBoss });
  }

  #end(): void {
    const { referee, tally } = this.#arena;
    this.#breathLeft = tickAt(WAVES.breath);
    const points = WAVES.aimBonus * this.#aim;
    if (points > 0) {
      referee.award(points, 'wave');
      referee.cue({ type: 'cleared', points });
    }
    this.#cleanWaves = tally.landed === this.#landedBefore ? this.#cleanWaves + 1 : 0;
    if (this.#cleanWaves >= THRESHOLDS.untouched) referee.achieve('untouched');
  }

  #sendEnemy(): void {
    const { wave } = this.#status;
    const index = this.#enemiesDue++;
    if (this.#hasBoss && (index + 1) % WAVES.escortEvery) return;
    // A wave that brings in a kind of armour leads with it.
    const leads = (from: number) => wave === from && !index;
    const armourChance = WAVES.armourShares[Math.min(wave, WAVES.armourShares.length) - 1]!;
    const isArmoured = this.#random() < armourChance || leads(WAVES.armourFrom);
    const isHeavy = wave >= WAVES.heavyArmourFrom && isArmoured && this.#random() < WAVES.heavyShare;
    this.#spawner.spawn(isHeavy || leads(WAVES.heavyArmourFrom) ? 3 : isArmoured ? 2 : 1);
  }

  /** Five at once, in a V. */
  #sendFlock(): void {
    const { x } = this.#arena.layout.sling;
    const spawner = new Spawner(this.#arena, `flock ${this.#status.wave} `);
    for (const place of [0, -1, 1, -2, 2]) spawner.spawn(1, { x: x + place * 52, y: -Math.abs(place) * 34 });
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
