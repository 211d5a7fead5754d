// Browsers make no click of a tap while another finger, or a resting palm, is on the screen.
import { shieldAfterTap } from "../../ui/input/late-taps.ts";

const CONTROLS = "button, a, summary, input, select";
const SLIP_PX = 12;
const LONGEST_TAP_MS = 500; // Anything that stays longer is resting.

/**
 * Makes the clicks that are missing. A round's moves need none, since they act as a finger lands.
 */
export function hearEveryTap(screen: HTMLElement, isShared: () => boolean) {
  const down = new Map<number, { x: number; y: number; at: number; crowded: boolean }>();
  function land({ changedTouches, touches, timeStamp: at }: TouchEvent) {
    if (touches.length === changedTouches.length) down.clear();
    for (const { identifier, clientX: x, clientY: y } of changedTouches) {
      down.set(identifier, { x, y, at, crowded: false });
    }
    for (const touch of down.values()) touch.crowded ||= touches.length > 1;
  }
  function lift(event: TouchEvent) {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const start = down.get(identifier);
      // Fingers that lift together are reported to each of their targets.
      if (!start?.crowded || !isShared() || target !== event.target) continue;
      down.delete(identifier);
      const control = target instanceof Element && target.closest<HTMLElement>(CONTROLS);
      const stayed = Math.hypot(clientX - start.x, clientY - start.y) < SLIP_PX;
      const brief = event.timeStamp - start.at < LONGEST_TAP_MS;
      if (!control || !stayed || !brief || control.matches("[data-move]")) continue;
      if (event.cancelable) event.preventDefault();
      control.focus();
      shieldAfterTap(control, clientX, clientY);
      control.click();
    }
  }
  screen.addEventListener("touchstart", land, { passive: true });
  screen.addEventListener("touchend", lift);
}
