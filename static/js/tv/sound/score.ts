// What the shared screen plays, as lists of notes. Nothing here knows anything about the game.

export interface Note {
  voice: keyof typeof import("./synth.ts").VOICES;
  /** This is in seconds from the start of the piece. */
  at: number;
  /** This is in seconds. */
  length: number;
  /** This is a MIDI note number: 60 is middle C. Drums have none. */
  pitch?: number;
  /** This is the pitch that it slides to. */
  to?: number;
  /** This goes from 0 to 1. */
  level: number;
}

const chord = (
  voice: Note["voice"],
  at: number,
  length: number,
  level: number,
  pitches: number[],
): Note[] => pitches.map((pitch) => ({ voice, at, length, pitch, level }));

const snare = (at: number, level: number): Note => ({ voice: "snare", at, length: 0.11, level });

const cymbal = (at: number, length: number, level: number): Note => ({
  voice: "cymbal",
  at,
  length,
  level,
});

const thump = (at: number, level: number): Note => ({
  voice: "round",
  at,
  length: 0.25,
  pitch: 50,
  to: 31,
  level,
});

const run = (pitches: number[], step: number): Note[] =>
  pitches.flatMap((pitch, i) => chord("pluck", i * step, 0.35, 0.4, [pitch]));

/**
 * A guest arrives. Each is a step higher than the last, round a scale in which no two notes clash.
 */
export function pop(count: number): Note[] {
  const pitch = 67 + [0, 2, 5, 7, 9, 12, 14, 17][count % 8];
  return [{ voice: "round", at: 0, length: 0.14, pitch, to: pitch + 9, level: 0.45 }];
}

export const tick = () => chord("pluck", 0, 0.2, 0.5, [76]);

export const reshuffle = () => [
  ...run([60, 64, 67, 72, 64, 67, 72, 76, 67, 72, 76, 79], 0.1),
  ...chord("pluck", 1.3, 0.9, 0.22, [72, 76, 79, 84]),
];

/** `length` in seconds. */
export function drumRoll(length: number) {
  const strokes = Math.floor(length / 0.05);
  // A drummer's weaker hand is what makes it a roll and not a buzz.
  return Array.from({ length: strokes }, (_, i) =>
    snare(i * 0.05, (0.15 + (0.45 * i) / strokes) * (i % 2 ? 0.75 : 1)),
  );
}

export const oink = (): Note[] => [
  thump(0, 0.6),
  cymbal(0, 0.5, 0.15),
  { voice: "snout", at: 0.15, length: 0.2, pitch: 46, to: 58, level: 1 },
  { voice: "snout", at: 0.42, length: 0.45, pitch: 58, to: 43, level: 1 },
];

export function fanfare() {
  const calls = [0, 0.14, 0.28].flatMap((at) => chord("brass", at, 0.12, 0.16, [60, 64, 67]));
  return [
    ...calls,
    ...chord("brass", 0.42, 0.4, 0.14, [48, 64, 67, 72]),
    ...chord("brass", 0.86, 0.38, 0.14, [44, 63, 68, 72]),
    ...chord("brass", 1.28, 0.38, 0.14, [46, 65, 70, 74]),
    ...chord("brass", 1.7, 1.5, 0.12, [48, 64, 67, 72, 76]),
    ...[0.42, 0.86, 1.28, 1.7].map((at) => thump(at, 0.35)),
    cymbal(1.7, 1.4, 0.15),
  ];
}

// Four bars in A minor that tiptoe, two notes to a beat. A zero is a rest.
const BASS = [45, 52, 45, 52, 41, 48, 41, 48, 38, 45, 38, 45, 40, 47, 40, 44];
const MELODY = [
  [69, 0, 72, 0, 76, 75, 76, 0],
  [77, 0, 72, 0, 69, 0, 0, 0],
  [74, 0, 77, 0, 81, 80, 81, 77],
  [76, 0, 71, 0, 68, 0, 71, 0],
].flat();
const SLOWEST_BPM = 104;
const FASTEST_BPM = 176;
const HIGHEST_KEY = 4;

/**
 * The tune never ends, and depends on nothing but how long it has been playing. It speeds up,
 * climbs a semitone with each repeat, and gains drums. It has no accent that could pass for a cue.
 * `tightestAt` is the second at which it reaches full speed.
 * Returns notes in the order of their starts.
 */
export function* tune(tightestAt: number): Generator<Note, never> {
  for (let step = 0, at = 0; ; step++) {
    const tension = Math.min(1, at / tightestAt);
    const length = 30 / (SLOWEST_BPM + (FASTEST_BPM - SLOWEST_BPM) * tension);
    const place = step % MELODY.length;
    const key = Math.min(HIGHEST_KEY, Math.floor(step / MELODY.length));
    if (step % 2) yield cymbal(at, 0.06, 0.02 + 0.07 * tension);
    else yield* chord("bass", at, length * 1.5, 0.2 + 0.1 * tension, [BASS[place / 2] + key]);
    if (step % 4 === 2) yield snare(at, 0.02 + 0.2 * tension);
    if (MELODY[place]) {
      yield* chord("pluck", at, length * 1.2, 0.12 + 0.12 * tension, [MELODY[place] + key]);
    }
    at += length;
  }
}
