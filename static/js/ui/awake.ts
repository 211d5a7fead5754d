// Keeps the screen on. Browsers offer a wake lock only over https, so on a home network this plays
// an invisible, silent video instead, since they also stay awake for a film.
import { boot } from "../core/boot.ts";
import "./awake.css";

/** Keeps the screen on where the browser allows. Call it once. */
export function stayAwake() {
  // A party's music may be coming from this very device. An "ambient" session plays alongside it,
  // at the price of obeying an iPhone's silent mode. It must be set before anything plays.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  const hold = navigator.wakeLock ? withLock() : withVideo();
  // Either is dropped whenever the page is hidden, and Safari grants them only during a touch.
  for (const type of ["visibilitychange", "pointerup", "touchend", "keydown"]) {
    document.addEventListener(type, hold, true);
  }
  hold();
}

function withLock() {
  let lock: WakeLockSentinel | undefined;
  let playVideo: ReturnType<typeof withVideo> | undefined;
  return async (event: Event | undefined = undefined) => {
    playVideo?.(event);
    if (playVideo || document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    // Safari refuses outside a touch. On the Home Screen, before iOS 18.4, it always does.
    if (!lock && event && event.type !== "visibilitychange") {
      playVideo ??= withVideo();
      playVideo();
    }
  };
}

function withVideo() {
  const video = document.createElement("video");
  Object.assign(video, { className: "awake", muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  if (video.canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"')) video.src = SILENT_MP4;
  else {
    // If this is lost, the screen may sleep, but the game must not be said to have failed.
    import(`${boot.static}/dist/videos.js`)
      .then(({ default: { webm } }) => {
        video.src = webm;
        play();
      })
      .catch(() => {});
  }
  // Safari ignores a video that loops, so this one is wound back before its end.
  video.ontimeupdate = () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  };
  document.body.append(video);

  const play = (event?: Event) => {
    if (document.hidden) return;
    // Safari also ignores a muted video. Elsewhere, unmuting would only turn down people's music.
    if (event?.isTrusted && navigator.vendor.startsWith("Apple")) video.muted = false;
    video.play().catch(() => {
      video.muted = true;
    });
  };
  video.onended = () => play();
  return play;
}
