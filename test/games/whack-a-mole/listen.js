import { replace } from '../../host-page/support/spies.js';

/**
 * Approximated: test machines have no speakers, so this records what is asked of Web Audio. Returns a function
 * that gives the steady notes since its last call. Every other sound of a round slides.
 */
export function listen() {
  const voices = [];
  const outputs = new Map();
  const pitches = new Map();
  const spyOn = ({ prototype }, method, spy) => {
    const original = prototype[method];
    replace(prototype, method, function (...values) {
      spy(this, ...values);
      return original.apply(this, values);
    });
  };
  spyOn(AudioNode, 'connect', (node, to) => outputs.set(node, to));
  spyOn(AudioScheduledSourceNode, 'start', (voice) => voices.push(voice));
  for (const method of ['setValueAtTime', 'exponentialRampToValueAtTime'])
    spyOn(AudioParam, method, (parameter, value) =>
      pitches.set(parameter, [...(pitches.get(parameter) ?? []), value]),
    );
  const panOf = (node) => node.pan?.value ?? panOf(outputs.get(node));

  return () =>
    voices.splice(0).flatMap((voice) => {
      // Game time outruns the audio clock here, and a speaker with many notes sounding takes no more.
      voice.dispatchEvent(new Event('ended'));
      const [from, to] = pitches.get(voice.frequency);
      return from === to ? { semitone: Math.round(12 * Math.log2(from / 440)), pan: panOf(voice) } : [];
    });
}
