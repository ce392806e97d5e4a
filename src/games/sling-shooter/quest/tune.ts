// A march in D major, for setting out.
import type { Tune } from '../../../kit/index.js';

export default {
  beatsPerMinute: 126,
  parts: [
    {
      instrument: 'bass',
      from: 0,
      notes: `
      D3 - . D3 A2 - . . | B2 - . B2 F#2 - . . | G2 - . G2 D3 - . . | A2 - . A2 E3 - C#3 - |
      D3 - . D3 A2 - . . | F#2 - . F#2 C#3 - . . | G2 - . G2 A2 - . A2 | D3 - A2 - B2 - C#3 -`,
    },
    {
      instrument: 'harp',
      from: 0,
      notes: `
      D4 F#4 A4 D5 A4 F#4 A4 F#4 | D4 F#4 B4 D5 B4 F#4 B4 F#4 | D4 G4 B4 D5 B4 G4 B4 G4 | E4 A4 C#5 E5 C#5 A4 E4 A4 |
      D4 F#4 A4 D5 A4 F#4 A4 F#4 | C#4 F#4 A4 C#5 A4 F#4 A4 F#4 | D4 G4 B4 G4 E4 A4 C#5 A4 | D4 F#4 A4 D5 E4 A4 C#5 A4`,
    },
    {
      instrument: 'drums',
      from: 0.15,
      notes: 'kick . hat . snare . hat . | kick . hat kick snare . hat hat',
    },
    {
      instrument: 'flute',
      from: 0.35,
      notes: `
      A4 - D5 E5 F#5 - - A5 | F#5 - D5 - B4 - - . | B4 - D5 E5 G5 - F#5 D5 | E5 - - - A4 - - . |
      A4 - D5 E5 F#5 - - A5 | C#6 - A5 - F#5 - - . | B5 - G5 B5 A5 - E5 G5 | F#5 - D5 - - - . .`,
    },
    {
      instrument: 'bell',
      from: 0.7,
      notes: `
      . D6 . A5 . D6 . F#6 | . D6 . B5 . D6 . F#6 | . D6 . B5 . D6 . G6 | . C#6 . A5 . C#6 . E6 |
      . D6 . A5 . D6 . F#6 | . C#6 . A5 . C#6 . F#6 | . D6 . B5 . C#6 . E6 | . D6 . F#6 A6 . E6 .`,
    },
  ],
} satisfies Tune;
