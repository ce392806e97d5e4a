// A prowling tune in G minor, over a drum that marches.
import type { Tune } from '../../../kit/index.js';

export default {
  beatsPerMinute: 116,
  parts: [
    {
      instrument: 'bass',
      from: 0,
      notes: `
      G2 . G2 Bb2 . G2 D3 . | G2 . G2 Bb2 . C3 D3 . | Eb3 . Eb3 Bb2 . Eb3 G2 . | D3 . D3 A2 . D3 F#2 . |
      G2 . G2 Bb2 . G2 D3 . | C3 . C3 Eb3 . C3 G2 . | Eb3 . Eb3 . D3 . D3 . | G2 . D3 . G2 . F#2 .`,
    },
    {
      instrument: 'drums',
      from: 0,
      notes: 'kick . snare hat kick kick snare . | kick . snare hat kick hat snare snare',
    },
    {
      instrument: 'harp',
      from: 0.2,
      notes: `
      . D4 G4 . Bb4 . G4 D4 | . D4 G4 . Bb4 . G4 D4 | . Eb4 G4 . Bb4 . G4 Eb4 | . D4 F#4 . A4 . F#4 D4 |
      . D4 G4 . Bb4 . G4 D4 | . Eb4 G4 . C5 . G4 Eb4 | . G4 Bb4 G4 . F#4 A4 F#4 | . D4 G4 Bb4 G4 . D4 .`,
    },
    {
      instrument: 'reed',
      from: 0.45,
      notes: `
      G4 - - D5 - - Bb4 C5 | D5 - - - G5 - F5 D5 | Eb5 - - Bb4 - - G4 Bb4 | A4 - - - D5 - - . |
      G4 - - D5 - - Bb4 D5 | G5 - - - Eb5 - C5 Eb5 | G5 - Bb5 - A5 - F#5 - | G5 - - - - - . .`,
    },
    {
      instrument: 'bell',
      from: 0.75,
      notes: `
      . . G6 . . . D6 . | . . G6 . . . Bb5 . | . . G6 . . . Eb6 . | . . F#6 . . . D6 . |
      . . G6 . . . D6 . | . . G6 . . . Eb6 . | . . G6 . . . F#6 . | . . D6 . G6 . . .`,
    },
  ],
} satisfies Tune;
