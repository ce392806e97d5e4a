import { BEAT, pluck } from './music-box.js';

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

/** The samples of the lobby's music. */
export function composeTune(): Float32Array {
  const samples = new Float32Array(BARS.length * 3 * BEAT);
  for (const [bar, [[root, ...chord], melody]] of BARS.entries()) {
    pluck(samples, bar * 3, root!, 0.08, 4);
    for (const [beat, note] of melody.entries()) {
      if (note !== REST) pluck(samples, bar * 3 + beat, note, 0.06, 5);
      if (beat) for (const tone of chord) pluck(samples, bar * 3 + beat, tone, 0.022, 2);
    }
  }
  return samples;
}
