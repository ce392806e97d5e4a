import type { Arena } from '../arena.js';
import { pointsFor } from '../enemies.js';
import { bottomOf } from '../physics.js';
import type { ArcadeStatus, Bomb, Boss, Enemy, Mode, PowerUp, PowerUpVariant, Projectile } from '../types.js';
import { BossPilot } from './boss.js';
import { Combo } from './combo.js';
import { grant, steerPowerUp, wearOff } from './power-ups.js';
import { BOSS, COMBO, POWER_UPS, THRESHOLDS } from './tuning.js';
import { Waves } from './waves.js';

/** Waves, combos, armour, power-ups and bosses. The daily mode is this too. */
export function arcadeMode(arena: Arena): Mode {
  const { referee, tally } = arena;
  const status: ArcadeStatus = {
    wave: 0,
    combo: 0,
    multiplier: 1,
    shield: false,
    tripleShot: 0,
    slowTime: 0,
  };
  arena.status = status;
  const pilot = new BossPilot(arena);
  const waves = new Waves(arena, status, pilot);
  const combo = new Combo(status, referee);
  const counts = { bankShots: 0, armored: 0, powerUps: 0, bosses: 0 };
  const collected = new Set<PowerUpVariant>();

  function award(base: number, cause: string, { banked }: Projectile): number {
    const points = base * status.multiplier * (banked ? COMBO.bankFactor : 1);
    referee.award(points, banked && cause === 'hit' ? 'bank-shot' : cause);
    return points;
  }

  function collect(target: PowerUp, projectile: Projectile): void {
    arena.remove(target);
    counts.powerUps++;
    const wasOfUse = grant(target.variant, arena, status);
    const points = wasOfUse ? 0 : award(POWER_UPS.points, 'power-up', projectile);
    referee.cue({ type: 'collected', target, points });
    collected.add(target.variant);
    if (collected.size === POWER_UPS.order.length) referee.achieve('full-set');
  }

  function dent(target: Enemy | Boss, projectile: Projectile): void {
    target.hitsLeft--;
    if (target.kind === 'boss') target.lastHit = target.age;
    const points = target.kind === 'boss' ? award(BOSS.hitPoints, 'boss', projectile) : 0;
    referee.cue({ type: 'dented', target, points });
  }

  function worthOf(target: Enemy | Boss | Bomb): number {
    if (target.kind === 'enemy') return pointsFor(target) * target.toughness;
    return target.kind === 'boss' ? BOSS.points * pilot.count : BOSS.bombPoints;
  }

  function destroy(target: Enemy | Boss | Bomb, projectile: Projectile): void {
    arena.remove(target);
    tally.destroyed++;
    const points = award(worthOf(target), target.kind === 'enemy' ? 'hit' : target.kind, projectile);
    referee.cue({ type: 'destroyed', target, points, banked: projectile.banked });

    if (projectile.banked) {
      counts.bankShots++;
      referee.achieve('off-the-wall');
    }
    if (target.kind === 'boss') {
      counts.bosses++;
      referee.achieve('boss-beaten');
    }
    if (projectile.bent >= THRESHOLDS.curveball) referee.achieve('curveball');
    if (arena.layout.groundY - bottomOf(target) <= THRESHOLDS.closeCall) referee.achieve('close-call');
    if (target.kind === 'enemy' && target.toughness > 1) {
      counts.armored++;
      if (counts.armored >= THRESHOLDS.canOpener) referee.achieve('can-opener');
    }
  }

  return {
    onShot(aim) {
      for (const target of arena.targets) {
        if (target.kind === 'boss') pilot.dodge(target, aim);
      }
    },

    direct() {
      // The landing that ends a run must not also clear its wave.
      if (referee.over) return;
      wearOff(status);
      const pace = status.slowTime ? POWER_UPS.slowPace : 1;
      waves.step(pace);
      for (const target of arena.targets) {
        if (target.kind === 'power-up') steerPowerUp(target, arena);
        else if (target.kind === 'boss') pilot.steer(target);
        else if (target.kind === 'bomb') pilot.steerBomb(target);
        target.pace = pace;
      }
    },

    hit(target, projectile) {
      if (target.kind === 'power-up') collect(target, projectile);
      else if (target.kind !== 'bomb' && target.hitsLeft > 1) dent(target, projectile);
      else destroy(target, projectile);
      if (projectile.volley.hasHit) return;
      combo.extend();
      waves.countShot(true);
    },

    miss() {
      combo.break();
      waves.countShot(false);
    },

    land(target) {
      if (status.shield) {
        referee.cue({ type: 'shielded', at: target });
        status.shield = false;
      } else {
        const hurt = arena.hurt(target.kind);
        referee.cue({ type: 'landed', target, hurt });
      }
    },

    stats: () => ({ wave: status.wave, bestCombo: combo.best, ...counts }),
  };
}
