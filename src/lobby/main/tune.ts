import { pitch } from '../../shell/play/tones.js';

export const SAMPLE_RATE = 24_000;

/** In samples: 144 beats to the minute. */
const BEAT = 10_000;
const REST = undefined;

/** A fairground waltz. Each bar is a chord, root first, and three beats of melody, in semitones from concert A. */
const [C, F, G, A_MINOR, D_MINOR] = [
  [-21, -5, -2],
  [-16, -4, 0],
  [-14, -4, 2],
  [-12, -5, 0],
  [-19, -4, 0],
];
const BARS = [
  [C, [7, 10, 15]],
  [C, [14, REST, 10]],
  [F, [12, 8, 12]],
  [C, [10, REST, REST]],
  [D_MINOR, [8, 5, 8]],
  [A_MINOR, [7, REST, 3]],
  [D_MINOR, [5, 7, 8]],
  [G, [10, REST, REST]],
  [C, [7, 10, 15]],
  [A_MINOR, [19, REST, 15]],
  [F, [17, 15, 12]],
  [C, [10, REST, 7]],
  [F, [8, 12, 8]],
  [G, [5, 2, 5]],
  [C, [3, REST, REST]],
  [G, [REST, -2, 2]],
] as const;

let composed: Float32Array | undefined;

/** Adds a music-box note. One that rings past the end carries on at the start, so the loop has no seam. */
function pluck(samples: Float32Array, beat: number, note: number, gain: number, beats: number): void {
  const length = beats * BEAT;
  const turn = (2 * Math.PI * pitch(note)) / SAMPLE_RATE;
  const decay = 0.002 ** (1 / length);
  // A point that spirals inwards is a fading sine, at a fraction of the cost of Math.sin for each sample.
  const [cos, sin] = [decay * Math.cos(turn), decay * Math.sin(turn)];
  for (let index = 0, x = 1, y = 0; index < length; index++) {
    const attack = Math.min(1, index / 150);
    samples[(beat * BEAT + index) % samples.length]! += gain * attack * y * (1 + 0.7 * x);
    const nextX = x * cos - y * sin;
    y = x * sin + y * cos;
    x = nextX;
  }
}

/** The samples of the lobby's music. They are made once for the page. */
export function composeTune(): Float32Array {
  if (composed) return composed;
  const samples = new Float32Array(BARS.length * 3 * BEAT);
  for (const [bar, [[root, ...chord], melody]] of BARS.entries()) {
    pluck(samples, bar * 3, root!, 0.08, 4);
    for (const [beat, note] of melody.entries()) {
      if (note !== REST) pluck(samples, bar * 3 + beat, note, 0.06, 5);
      if (beat) for (const tone of chord) pluck(samples, bar * 3 + beat, tone, 0.022, 2);
    }
  }
  return (composed = samples);
}
