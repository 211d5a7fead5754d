/** @type {WakeLockSentinel | undefined} */
let lock;

async function hold() {
  if (document.hidden || (lock && !lock.released)) return;
  try {
    lock = await navigator.wakeLock?.request("screen");
  } catch {
    // Refused, as on a low battery: the screen keeps its own timeout.
  }
}

/** Keeps the screen on where the browser allows. Calling it again does no harm. */
export function stayAwake() {
  // The lock is dropped whenever the page is hidden, and Safari grants it only after a touch.
  document.addEventListener("visibilitychange", hold);
  document.addEventListener("pointerup", hold);
  hold();
}
