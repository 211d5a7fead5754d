// scripts/bundle.js fills this in with a silent video from NoSleep.js, as a data URL.
declare const SILENT_MP4: string;

// Only Safari has this.
interface Navigator {
  audioSession?: { type: "ambient" | "playback" };
}
