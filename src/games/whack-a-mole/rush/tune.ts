// A polka in C major.
import type { Tune } from '../../../kit/index.js';

export default {
  beatsPerMinute: 152,
  parts: [
    {
      instrument: 'bass',
      from: 0,
      notes: `
      C3 . G2 . C3 . G2 . | C3 . G2 . C3 . C#3 . | D3 . G2 . D3 . G2 . | D3 . G2 . A2 . B2 . |
      C3 . G2 . C3 . E3 . | F3 . C3 . F3 . F#3 . | G3 . E3 . D3 . G2 . | C3 . G2 . C3 . . .`,
    },
    {
      instrument: 'harp',
      from: 0,
      notes: `
      . E4 . G4 . E4 . G4 | . E4 . G4 . E4 . G4 | . F4 . G4 . F4 . B3 | . F4 . G4 . F4 . D4 |
      . E4 . G4 . E4 . G4 | . F4 . A4 . F4 . A4 | . E4 . G4 . F4 . G4 | . E4 . G4 C4 . . .`,
    },
    { instrument: 'drums', from: 0.2, notes: 'kick hat snare hat kick hat snare hat' },
    {
      instrument: 'reed',
      from: 0.45,
      notes: `
      E4 G4 . G4 A4 G4 E4 . | C4 E4 . E4 G4 - E4 . | F4 D4 . D4 E4 F4 A4 . | G4 - F4 - D4 - . . |
      E4 G4 . G4 A4 G4 E4 . | A4 F4 . F4 A4 - C5 . | G4 E4 C4 E4 F4 D4 B3 D4 | C4 - G4 - C4 . . .`,
    },
    { instrument: 'drums', from: 0.8, notes: '. kick . snare . kick snare snare' },
  ],
} satisfies Tune;
