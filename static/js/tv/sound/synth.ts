// Turns notes into sound, on a live audio context or an offline one.
import type { Note } from "./score.ts";

interface Voice {
  wave: OscillatorType | "noise";
  filter: BiquadFilterType;
  /** This is the filter's path, in hertz. */
  sweep: [from: number, to: number];
  resonance?: number;
  /** This is in seconds. */
  attack?: number;
  /** This is the part of the note that stays at full level. */
  hold?: number;
}

export const VOICES = {
  round: { wave: "sine", filter: "lowpass", sweep: [4000, 4000], hold: 0.3 },
  pluck: { wave: "triangle", filter: "lowpass", sweep: [6000, 1500], hold: 0.2 },
  // A television's speakers cannot play the fundamental, so the bass needs overtones.
  bass: { wave: "sawtooth", filter: "lowpass", sweep: [900, 250], hold: 0.3 },
  brass: { wave: "sawtooth", filter: "lowpass", sweep: [3200, 1800], attack: 0.03, hold: 0.7 },
  // A resonance that sweeps from "o" to "i" turns a buzz into an oink.
  snout: { wave: "sawtooth", filter: "bandpass", sweep: [450, 1900], resonance: 2, hold: 0.7 },
  snare: { wave: "noise", filter: "bandpass", sweep: [2400, 1200], resonance: 0.6, hold: 0.15 },
  cymbal: { wave: "noise", filter: "highpass", sweep: [6000, 7000] },
} satisfies Record<string, Voice>;

const hertz = (pitch: number) => 440 * 2 ** ((pitch - 69) / 12);

const noises: WeakMap<BaseAudioContext, AudioBuffer> = new WeakMap();

function noise(context: BaseAudioContext) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // The noise is the same every time, so a level that has been measured holds on every screen.
    for (let i = 0, seed = 1; i < samples.length; i++) {
      seed = (seed * 16807) % 0x7fffffff;
      samples[i] = seed / 2 ** 30 - 1;
    }
    noises.set(context, buffer);
  }
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.loop = true;
  return source;
}

/** `origin` is when the piece began, on the context's clock. */
export function playNote(
  output: AudioNode,
  { voice, at, length, pitch = 0, to = pitch, level }: Note,
  origin: number,
) {
  const { context } = output;
  const { wave, filter, sweep, resonance = 1, attack = 0.005, hold = 0 }: Voice = VOICES[voice];
  const start = origin + at;
  const end = start + length;

  const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
  if (source instanceof OscillatorNode) {
    source.frequency.setValueAtTime(hertz(pitch), start);
    source.frequency.exponentialRampToValueAtTime(hertz(to), end);
  }
  const tone = new BiquadFilterNode(context, { type: filter, Q: resonance });
  tone.frequency.setValueAtTime(sweep[0], start).exponentialRampToValueAtTime(sweep[1], end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + attack)
    .setValueAtTime(level, start + Math.max(attack, length * hold))
    .exponentialRampToValueAtTime(0.002, end);

  source.connect(tone).connect(volume).connect(output);
  source.start(start);
  source.stop(end);
}
