import { range } from '../../core/maths.js';

const FRAMES_PER_PLACE = 12;
/** Where the centre's neighbours stand, in percent of a cabinet's width. They just clear it, and the lobby's edge. */
const SIDE = { across: 79, scale: 0.58 };

const depthAt = (angle: number): number => (1 - Math.cos(angle)) / 2;

/** The remainder that is never negative. */
export const wrap = (value: number, count: number): number => ((value % count) + count) % count;

/** Where a cabinet stands when it is `offset` places to the right of the centre, in a ring of `count`. */
function styleAt(offset: number, count: number) {
  const step = (2 * Math.PI) / Math.max(2, count);
  const angle = step * offset;
  const depth = depthAt(angle);
  // A pair stands askew, or one would hide straight behind the other.
  const across =
    count <= 2
      ? 48 * Math.sin(angle) + SIDE.across * depth
      : (SIDE.across * Math.sin(angle)) / Math.sin(step);
  const distance = depth / depthAt(step);
  return {
    transform: `translate(${across}%, ${-8 * depth}%) scale(${SIDE.scale ** distance})`,
    filter: `brightness(${1 - 0.2 * depth})`,
    zIndex: Math.round(100 * (1 - depth)),
  };
}

/** Stands cabinets in a ring and turns it. The browser runs the animations, with no frame callback of ours. */
export class Ring {
  readonly cabinets: HTMLElement[];
  #from = 0;
  #to = 0;
  #moves: Animation[] = [];

  constructor(cabinets: HTMLElement[], position: number) {
    this.cabinets = cabinets;
    this.put(position);
  }

  /** How many places it has turned. Whole numbers have a cabinet in the centre. */
  get position(): number {
    const progress = this.#moves[0]?.effect?.getComputedTiming().progress ?? 1;
    return this.#from + (this.#to - this.#from) * progress;
  }

  put(position: number): void {
    for (const move of this.#moves.splice(0)) {
      move.onfinish = null;
      move.cancel();
    }
    this.#from = position;
    this.#to = position;
    for (const [index, { style }] of this.cabinets.entries()) {
      Object.assign(style, styleAt(index - position, this.cabinets.length));
    }
  }

  turn(to: number, timing: EffectTiming, done: () => void): void {
    const from = this.position;
    const steps = Math.ceil(Math.abs(to - from) * FRAMES_PER_PLACE) || 1;
    this.put(to);
    this.#from = from;
    this.#moves = this.cabinets.map((cabinet, index) => {
      const keyframe = (step: number) =>
        styleAt(index - from - ((to - from) * step) / steps, this.cabinets.length);
      return cabinet.animate(range(steps + 1).map(keyframe), { ...timing, fill: 'backwards' });
    });
    this.#moves[0]!.onfinish = done;
  }
}
