import { BEAT, pluck } from '../../audio/music-box.js';

const REST = undefined;

// Chords, root first, in semitones from concert A.
const C = [-21, -5, -2];
const F = [-16, -4, 0];
const G = [-14, -4, 2];
const A_MINOR = [-12, -5, 0];
const D_MINOR = [-19, -4, 0];

/** A fairground waltz. Each bar is a chord and three beats of melody. */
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
    pluck(samples, { beat: bar * 3, note: root!, gain: 0.08, beats: 4 });
    for (const [step, note] of melody.entries()) {
      const beat = bar * 3 + step;
      if (note !== REST) pluck(samples, { beat, note, gain: 0.06, beats: 5 });
      // The rest of the chord falls on the second and third beats.
      if (step === 0) continue;
      for (const tone of chord) pluck(samples, { beat, note: tone, gain: 0.022, beats: 2 });
    }
  }
  return samples;
}
