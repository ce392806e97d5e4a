// What lingers after a cue and is more than a particle: chain counters, lightning, shock waves and a boss's fall.
import {
  clamp,
  mix,
  noise,
  range,
  strokeOutlined,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
  type RunContext,
} from '../../../../kit/index.js';
import type { Boss, Chain, Offer, QuestTypes } from '../sim/types.js';
import { drawCaption } from './interludes.js';
import { SPRITES } from './sprites.js';

/** The fewest links that earn each word of praise. */
const PRAISE = [
  [20, 'unreal'],
  [12, 'amazing'],
  [8, 'great'],
  [5, 'nice'],
] as const;

interface Flourish {
  born: number;
  seconds: number;
  draw(frame: Frame, progress: number): void;
}

export class Flourishes {
  readonly #run: RunContext<QuestTypes>;
  /** A new one takes the place of any under the same key. */
  readonly #live = new Map<unknown, Flourish>();
  #counter?: { chain: number; at: Point };

  constructor(run: RunContext<QuestTypes>) {
    this.#run = run;
  }

  /** Counts a chain up beneath where it began, so that it hides none of it. */
  count({ id, links, points }: ReadonlyState<Chain>, start: Point): void {
    const { state, translator } = this.#run;
    const { left, right } = state.walls;
    if (this.#counter?.chain !== id) {
      this.#counter = {
        chain: id,
        at: { x: clamp(start.x, left + 66, right - 66), y: clamp(start.y + 84, 150, 420) },
      };
    }
    const { x, y } = this.#counter.at;
    const praise = PRAISE.find(([least]) => links >= least)?.[1];
    const size = Math.min(54, 26 + 2 * links);
    this.#add(id, links > 1 ? 1.1 : 0.6, (frame, progress) => {
      const swell = frame.reducedMotion ? 1 : Math.max(1, 1.3 - progress * 3);
      const at = { x, room: 130, opacity: Math.min(1, 4 * (1 - progress)) };
      if (links > 1) {
        drawCaption(frame, `×${translator.number(links)}`, { ...at, y, size, scale: swell, color: 'accent' });
      }
      drawCaption(frame, `+${translator.number(points)}`, {
        ...at,
        y: links > 1 ? y + size * 0.6 + 10 : y - 40,
        size: 19,
      });
      if (praise) {
        drawCaption(frame, translator.text(`quest.${praise}`), { ...at, y: y - size * 0.6 - 12, size: 22 });
      }
    });
  }

  /** Large words in the sky, by default above where chains are counted. */
  proclaim(heading: string, detail: string, seconds: number, y = 190): void {
    this.#add('proclamation', seconds, (frame, progress) => {
      const scale = frame.reducedMotion ? 1 : Math.min(1, 0.3 + progress * seconds * 6);
      const at = {
        x: this.#run.state.layout.sling.x,
        room: 280,
        scale,
        opacity: Math.min(1, 6 * (1 - progress)),
      };
      drawCaption(frame, heading, { ...at, y, size: 42, color: 'accent' });
      drawCaption(frame, detail, { ...at, y: y + 42, size: 26 });
    });
  }

  bolt({ x, y }: Point, to: Point): void {
    this.#add({}, 0.22, ({ context, viewport }, progress) => {
      useFieldUnits(context, viewport);
      context.beginPath();
      for (const step of range(7)) {
        const jag = step % 6 ? 30 : 0;
        context.lineTo(
          mix(x, to.x, step / 6) + jag * (noise(x + step) - 0.5),
          mix(y, to.y, step / 6) + jag * (noise(y + step) - 0.5),
        );
      }
      strokeOutlined(context, { color: '#fff36b', width: mix(6, 1, progress) });
      context.resetTransform();
    });
  }

  /** It stops at the radius, to show how far a blast reached. */
  shockWave({ x, y }: Point, radius: number): void {
    this.#add({}, 0.3, ({ context, viewport, reducedMotion }, progress) => {
      useFieldUnits(context, viewport);
      context.beginPath();
      context.arc(x, y, radius * (reducedMotion ? 1 : 1 - 0.7 * (1 - progress) ** 3), 0, 2 * Math.PI);
      context.strokeStyle = '#fff3c4';
      context.lineWidth = mix(12, 0.5, progress);
      context.stroke();
      context.resetTransform();
    });
  }

  /** A beaten boss is tossed up, and tumbles out of the sky. */
  topple({ x, y, variant }: ReadonlyState<Boss>): void {
    this.#live.delete(this.#counter?.chain);
    this.#add({}, 1.8, ({ sprites, reducedMotion }, progress) => {
      const fall = reducedMotion ? 0 : progress;
      const at = {
        x,
        y: y - 420 * fall + 1100 * fall ** 2,
        angle: 9 * fall ** 2,
        opacity: reducedMotion ? 1 - progress : 1,
      };
      sprites.draw(SPRITES.bosses[variant].hurt, at);
    });
  }

  /** An upgrade that was taken flies to the sling. */
  fit({ x, y, variant }: ReadonlyState<Offer>): void {
    const { sling } = this.#run.state.layout;
    this.#add({}, 0.6, ({ sprites, reducedMotion }, progress) => {
      const along = reducedMotion ? 0 : progress ** 3;
      const at = { x: mix(x, sling.x, along), y: mix(y, sling.y + 40, along), scale: mix(1.2, 0.4, along) };
      sprites.draw(SPRITES.medals[variant], at);
    });
  }

  /** Forgets those that are over. */
  tick(): void {
    const now = this.#run.state.tick / TICK_RATE;
    for (const [key, { born, seconds }] of this.#live) {
      if (now > born + seconds) this.#live.delete(key);
    }
  }

  draw(frame: Frame): void {
    for (const { born, seconds, draw } of this.#live.values()) {
      const progress = Math.max(0, frame.time - born) / seconds;
      if (progress < 1) draw(frame, progress);
    }
  }

  #add(key: unknown, seconds: number, draw: Flourish['draw']): void {
    this.#live.set(key, { born: this.#run.state.tick / TICK_RATE, seconds, draw });
  }
}
