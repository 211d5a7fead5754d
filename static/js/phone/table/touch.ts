type OnAButton = { currentTarget: HTMLElement };

// A touch that is this wide both ways is a palm that has come to rest.
const PALM_PX = 110;

export const isPalm = ({ width, height }: { width: number; height: number }) =>
  Math.min(width, height) >= PALM_PX;

const pressed = new WeakSet();
const touchHeard = new WeakSet();

/**
 * An event's own time stamp is used because a busy page may hear of it late. An iPhone stamps a
 * hardware keyboard's events with 0, which would be a perfect reaction.
 */
export const timeOf = (event: Event) => event.timeStamp || performance.now();

/**
 * The props of a button that makes a move in a round. It acts as the finger lands, and also on the
 * bare click that keyboards and screen readers send.
 */
export const onTouch = (act: (touchedAt: number) => void) => ({
  "data-move": "",
  onPointerDown(event: PointerEvent & OnAButton) {
    if (event.button !== 0) return;
    pressed.add(event.currentTarget);
    if (event.pointerType === "touch") touchHeard.add(event.currentTarget);
    if (!isPalm(event)) act(timeOf(event));
  },
  // Once a resting palm has slid on something that scrolls, Chrome sends only this until it lifts.
  ontouchstart(event: TouchEvent & OnAButton) {
    if (
      !touchHeard.delete(event.currentTarget) &&
      event.touches.length > 1 &&
      [...event.changedTouches].some(
        (it) => !isPalm({ width: 2 * it.radiusX, height: 2 * it.radiusY }),
      )
    )
      act(timeOf(event));
  },
  onClick(event: MouseEvent & OnAButton) {
    if (!pressed.delete(event.currentTarget) || event.detail === 0) act(timeOf(event));
  },
});
