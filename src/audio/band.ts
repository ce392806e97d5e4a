// Renders a written tune to samples: one loop for each of its parts, all of one length.
import { pitch } from './tones.js';

export const BAND_RATE = 24_000;

/** The strength of each harmonic, and the seconds in which a note fades to a third. */
const INSTRUMENTS = {
  bass: { harmonics: [1, 0.6, 0.35, 0.15], fade: 0.35, gain: 0.075 },
  harp: { harmonics: [1, 0.35, 0.1], fade: 0.16, gain: 0.05 },
  bell: { harmonics: [1, 0, 0, 0.25], fade: 0.25, gain: 0.04 },
  flute: { harmonics: [1, 0.15, 0.12], fade: 1.2, gain: 0.055 },
  reed: { harmonics: [1, 0, 0.33, 0, 0.18], fade: 0.6, gain: 0.045 },
};

/** A thump that falls from `hertz`, with some hiss. */
const DRUMS: Record<string, { hertz: number; thump: number; hiss: number; fade: number }> = {
  kick: { hertz: 150, thump: 0.13, hiss: 0, fade: 0.07 },
  snare: { hertz: 260, thump: 0.04, hiss: 0.04, fade: 0.05 },
  hat: { hertz: 0, thump: 0, hiss: 0.016, fade: 0.015 },
};

export interface Part {
  instrument: keyof typeof INSTRUMENTS | 'drums';
  /** It joins in at this intensity of play. */
  from: number;
  /**
   * A word for each half beat: a note such as `F#4` or `Bb2`, a drum, `-` to hold the last one, or `.` to rest.
   * Bar lines are ignored. A part that is shorter than the longest repeats.
   */
  notes: string;
}

export interface Tune {
  beatsPerMinute: number;
  parts: Part[];
}

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
/** In seconds. Without these, each note would begin and end in a click. */
const ATTACK = 0.004;
const RELEASE = 0.06;

const stepsOf = ({ notes }: Part): string[] => notes.match(/[^\s|]+/g) ?? [];

function pitchOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new RangeError(`"${note}" is not a note.`);
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  return pitch(SEMITONES[letter]! + shift + 12 * (Number(octave) - 4));
}

/** Gives a sound's level at each moment, in seconds from its start. */
function voiceOf({ instrument }: Part, word: string): (time: number) => number {
  if (instrument === 'drums') {
    const { hertz, thump, hiss, fade } = DRUMS[word]!;
    return (time) => {
      const turns = hertz * 2 * fade * (1 - Math.exp(-time / (2 * fade)));
      return (
        (thump * Math.sin(2 * Math.PI * turns) + hiss * (2 * Math.random() - 1)) * Math.exp(-time / fade)
      );
    };
  }
  const { harmonics, fade, gain } = INSTRUMENTS[instrument];
  const turn = 2 * Math.PI * pitchOf(word);
  return (time) =>
    harmonics.reduce((sum, level, index) => sum + level * Math.sin(turn * (index + 1) * time), 0) *
    gain *
    Math.exp(-time / fade);
}

function renderNote(voice: (time: number) => number, held: number): Float32Array {
  const seconds = held + RELEASE;
  return new Float32Array(Math.floor(seconds * BAND_RATE)).map((_, index) => {
    const time = index / BAND_RATE;
    return voice(time) * Math.min(1, time / ATTACK, (seconds - time) / RELEASE);
  });
}

/** One part's loop. A note that rings past the end carries on at the start, so the loop has no seam. */
export function renderPart({ beatsPerMinute, parts }: Tune, part: Part): Float32Array<ArrayBuffer> {
  const stepLength = Math.round((BAND_RATE * 30) / beatsPerMinute);
  const stepCount = Math.max(...parts.map((each) => stepsOf(each).length));
  const steps = stepsOf(part);
  const samples = new Float32Array(stepCount * stepLength);
  const rendered = new Map<string, Float32Array>();
  for (let step = 0; step < stepCount; step++) {
    const word = steps[step % steps.length]!;
    if (word === '.' || word === '-') continue;
    let held = 1;
    while (steps[(step + held) % steps.length] === '-') held++;
    const key = `${word} ${held}`;
    if (!rendered.has(key)) {
      rendered.set(key, renderNote(voiceOf(part, word), (held * stepLength) / BAND_RATE));
    }
    rendered.get(key)!.forEach((level, index) => {
      samples[(step * stepLength + index) % samples.length]! += level;
    });
  }
  return samples;
}
