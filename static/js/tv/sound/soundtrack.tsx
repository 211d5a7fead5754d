// Plays the shared screen's sound, and draws the button that turns it on and off.

import { useEffect, useState } from "preact/hooks";
import { browserStorage } from "../../core/storage.ts";
import { useSecondsLeft } from "../../ui/use-seconds-left.ts";
import { useStore } from "../../ui/use-viewer.ts";
import { useWords } from "../../ui/use-words.ts";
import type { Screen } from "../screen-name.ts";
import { cueOf } from "./cue.ts";
import type { Note } from "./score.ts";
import { playNote } from "./synth.ts";
import "./soundtrack.css";

// Notes are handed over this far ahead, so that a television that is busy drawing keeps time.
const AHEAD_S = 1.2;
const TOP_UP_MS = 300;
const FADE_S = 0.02;

const SPEAKER = "M4 9.5h3.5L12 6v12l-4.5-3.5H4z";
const WAVES = "M15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10";
const CROSS = "M16 9.5l5 5M21 9.5l-5 5";

/** Starts a piece, which may be endless, and returns a function that stops it. */
function perform(audio: AudioContext, piece: Iterable<Note>): () => void {
  const output = audio.createGain();
  output.connect(audio.destination);
  const origin = audio.currentTime + FADE_S;
  const notes = (Array.isArray(piece) ? piece.sort((a, b) => a.at - b.at) : piece)[
    Symbol.iterator
  ]();
  let next = notes.next();
  const topUp = () => {
    const now = audio.currentTime - origin;
    for (; !next.done && next.value.at < now + AHEAD_S; next = notes.next()) {
      // Notes that a stalled page missed would all sound at once.
      if (next.value.at > now - FADE_S) playNote(output, next.value, origin);
    }
  };
  topUp();
  const timer = setInterval(topUp, TOP_UP_MS);
  return () => {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, audio.currentTime, FADE_S);
    setTimeout(() => output.disconnect(), TOP_UP_MS);
  };
}

function openAudio() {
  try {
    return new AudioContext();
  } catch {
    return null;
  }
}

/**
 * Returns the audio context, if this browser has audio, and whether it is allowed to play yet.
 */
function useAudio(): [AudioContext | null, boolean] {
  const [audio] = useState(openAudio);
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (!audio) return;
    audio.onstatechange = () => setRunning(audio.state === "running");
    setRunning(audio.state === "running");
    // Any click will do. It is heard last, so the button still knows that it was pressed in silence.
    const wake = () => audio.state !== "running" && audio.resume().catch(() => {});
    const gestures = ["click", "keyup"];
    for (const gesture of gestures) addEventListener(gesture, wake);
    return () => {
      for (const gesture of gestures) removeEventListener(gesture, wake);
      audio.close();
    };
  }, []);
  return [audio, running];
}

export function Soundtrack({ room, screen }: RoomProps & { screen: Screen }) {
  const t = useWords();
  const [audio, running] = useAudio();
  const [muted, setMuted] = useState(() => browserStorage.get("tv-muted") === "1");
  const online = useStore((s) => s.server.link === "online");
  const revealAt = useStore((s) => s.server.revealAt);
  const buildUpMs = revealAt === null ? null : revealAt - performance.now();
  const secondsLeft = useSecondsLeft();

  const on = running && !muted;
  const cue = on && online ? cueOf(screen, room, { buildUpMs, secondsLeft }) : null;
  useEffect(() => (audio && cue ? perform(audio, cue.notes()) : undefined), [cue?.name]);
  useEffect(() => {
    // An iPhone or iPad in silent mode plays only "playback", which also stops any other music.
    if (navigator.audioSession) navigator.audioSession.type = on ? "playback" : "ambient";
  }, [on]);

  if (!audio) return null;
  const toggle = () => {
    browserStorage.set("tv-muted", on ? "1" : "");
    setMuted(on);
  };
  const asking = !running && !muted;
  const label = t(asking ? "tv.sound.ask" : on ? "tv.sound.off" : "tv.sound.on");
  return (
    <button
      class={`speaker ${asking ? "asking" : ""}`}
      data-testid="sound"
      aria-label={label}
      title={label}
      onClick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SPEAKER + (on ? WAVES : CROSS)} />
      </svg>
      {asking && room.phase === "lobby" && <span>{label}</span>}
    </button>
  );
}
