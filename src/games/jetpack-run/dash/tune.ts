// A chase in A minor.
import type { Tune } from '../../../kit/index.js';

export default {
  beatsPerMinute: 160,
  parts: [
    {
      instrument: 'bass',
      from: 0,
      notes: `
      A2 A2 A3 A2 A2 A3 G3 A3 | A2 A2 A3 A2 A2 A3 E3 G3 | F2 F2 F3 F2 F2 F3 C3 F3 | G2 G2 G3 G2 G2 G3 D3 G3 |
      A2 A2 A3 A2 A2 A3 G3 A3 | C3 C3 C4 C3 C3 G3 E3 C3 | F2 F2 F3 F2 G2 G2 G3 G2 | E2 E2 E3 E2 E3 D3 C3 B2`,
    },
    { instrument: 'drums', from: 0, notes: 'kick hat snare hat kick kick snare hat' },
    {
      instrument: 'harp',
      from: 0.2,
      notes: `
      A4 C5 E5 A4 C5 E5 A5 E5 | A4 C5 E5 A4 C5 E5 G5 E5 | A4 C5 F5 A4 C5 F5 A5 F5 | B4 D5 G5 B4 D5 G5 B5 G5 |
      A4 C5 E5 A4 C5 E5 A5 E5 | G4 C5 E5 G4 C5 E5 G5 E5 | A4 C5 F5 C5 B4 D5 G5 D5 | G#4 B4 E5 G#4 B4 E5 G#5 E5`,
    },
    {
      instrument: 'reed',
      from: 0.45,
      notes: `
      E5 - - A5 - - G5 E5 | - - D5 E5 C5 - A4 . | C5 - - F5 - - E5 C5 | D5 - - - B4 - G4 . |
      E5 - - A5 - - B5 C6 | - - G5 - E5 - G5 . | A5 - F5 A5 B5 - G5 D5 | E5 - - - G#5 - B5 .`,
    },
    {
      instrument: 'bell',
      from: 0.75,
      notes: `
      A6 . . E6 . . A6 . | . . E6 . C6 . E6 . | A6 . . F6 . . A6 . | . . G6 . D6 . G6 . |
      A6 . . E6 . . A6 . | . . G6 . E6 . G6 . | A6 . F6 . G6 . D6 . | E6 . . B5 . . E6 .`,
    },
  ],
} satisfies Tune;
