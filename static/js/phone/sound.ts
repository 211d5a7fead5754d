import { browserStorage } from "../core/storage.ts";
import type { PlayerStore } from "./player/player.ts";

/** A note glides from one pitch to another, in hertz; its start and length are in seconds. */
type Note = [at: number, length: number, from: number, to?: number];
type Sound = { wave: OscillatorType; gain: number; notes: Note[]; buzz: number[] };

const melody = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((pitch, i) => [i * step, length, pitch]);

const SOUNDS = {
  deal: {
    wave: "triangle",
    gain: 0.2,
    notes: melody([392, 440, 494, 587], 0.07, 0.07),
    buzz: [12],
  },
  pass: { wave: "sine", gain: 0.18, notes: [[0, 0.09, 620, 300]], buzz: [8] },
  arrive: { wave: "sine", gain: 0.12, notes: [[0, 0.07, 420, 700]], buzz: [5] },
  tick: { wave: "triangle", gain: 0.25, notes: [[0, 0.12, 523]], buzz: [15] },
  go: { wave: "triangle", gain: 0.25, notes: melody([784, 1047], 0.06, 0.35), buzz: [50] },
  safe: {
    wave: "sine",
    gain: 0.25,
    notes: melody([659, 784, 1047], 0.08, 0.3),
    buzz: [20, 50, 20],
  },
  lose: {
    wave: "sawtooth",
    gain: 0.6,
    notes: [
      [0, 0.22, 150, 260],
      [0.28, 0.42, 240, 110],
    ],
    buzz: [140, 120, 280],
  },
  stamp: { wave: "triangle", gain: 0.6, notes: [[0, 0.18, 260, 55]], buzz: [60] },
  win: {
    wave: "triangle",
    gain: 0.18,
    notes: [...melody([523, 659, 784, 1047, 784], 0.12, 0.2), [0.6, 1, 1047], [0.6, 1, 659]],
    buzz: [40, 60, 40, 60, 160],
  },
} satisfies Record<string, Sound>;

let audio: AudioContext | undefined;
let muted = false;

/** `touched` is true if the guest has already tapped, on their way to this page. */
export function startSound(touched?: boolean) {
  muted = browserStorage.get("muted") === "1";
  for (const gesture of ["pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, unlock, true);
  }
  if (touched) unlock();
}

export const isMuted = () => muted;

/** `value` also stops the vibration. */
export function setMuted(value: boolean) {
  muted = value;
  browserStorage.set("muted", value ? "1" : "");
}

export const canVibrate = () => "vibrate" in navigator;

/** No page can tell whether silent mode is on. An iPad calls itself a Mac, but has a touch screen. */
export const hasSilentMode = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

// Browsers complain about sound or vibration before a gesture, and a phone suspends the context
// again whenever it is locked, so every gesture comes here.
function unlock() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    // This browser has no audio, and the game is as playable in silence.
  }
}

function playNote(
  context: AudioContext,
  { wave, gain }: Sound,
  [at, length, from, to = from]: Note,
) {
  const start = context.currentTime + at;
  const end = start + length;
  const voice = context.createOscillator();
  voice.type = wave;
  voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);

  const mouth = context.createBiquadFilter();
  mouth.frequency.value = 4000;
  if (wave === "sawtooth") {
    // A resonance that sweeps from "o" to "i" turns a buzz into an oink.
    mouth.type = "bandpass";
    mouth.Q.value = 3;
    mouth.frequency.setValueAtTime(500, start).exponentialRampToValueAtTime(2200, end);
  }

  const volume = context.createGain();
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + 0.008)
    .linearRampToValueAtTime(gain / 2, start + length / 2)
    .exponentialRampToValueAtTime(0.001, end);
  voice.connect(mouth).connect(volume).connect(context.destination);
  voice.start(start);
  voice.stop(end);
}

type Name = keyof typeof SOUNDS;

// The sound of one person's cards would tell the others when they stop, so only these are played.
const FOR_EVERYONE: Partial<Record<Name, Name>> = {
  tick: "tick",
  go: "go",
  safe: "stamp",
  lose: "stamp",
  win: "win",
};
const ECHO_MS = 600;
let sharers: PlayerStore[] | null = null;
const playedAt: Partial<Record<Name, number>> = {};

/** `players` are those who share the device, if any do. */
export function shareSound(players: PlayerStore[] | null) {
  sharers = players;
}

/**
 * Returns what a shared device plays in place of a sound: each once, and none that could startle
 * somebody in another round.
 */
function sharedSound(wanted: Name) {
  const name = FOR_EVERYONE[wanted];
  const rooms = sharers?.map(({ getState }) => getState().server.room) ?? [];
  const rounds = new Set(rooms.filter((room) => room?.phase === "round").map((room) => room?.deal));
  const now = performance.now();
  if (!name || rounds.size > Number(name === "go")) return;
  if (now - (playedAt[name] ?? -Infinity) < ECHO_MS) return;
  playedAt[name] = now;
  return name;
}

export function play(wanted: Name) {
  const name = sharers ? sharedSound(wanted) : wanted;
  if (!name || muted || !audio || document.hidden) return;
  const sound = SOUNDS[name];
  if (!sharers) navigator.vibrate?.(sound.buzz);
  // Notes given to a suspended context would all sound at once when it woke.
  if (audio.state === "running") for (const note of sound.notes) playNote(audio, sound, note);
}
