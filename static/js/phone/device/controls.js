// The buttons by which people come to share a device, and stop.
import { t } from "../../core/i18n.js";
import { html } from "../../ui/html.js";
import { usePlayer, useStore } from "../../ui/use-player.js";

/**
 * In the lobby, only the first pane has these. Any pane's menu does during a game.
 * @param {RoomProps & {inMenu?: boolean}} props
 */
export function ShareDevice({ room, inMenu }) {
  const { device, closeSheet } = usePlayer();
  const { leads, hasRoom, turns, facing } = useStore((s) => s.screen.device);
  const adds = hasRoom && !room.locked;
  const offered = inMenu ? room.phase !== "lobby" : leads && room.phase === "lobby";
  if (!device || !offered || !(adds || turns)) return null;
  const closing = (/** @type {() => void} */ act) => () => {
    closeSheet();
    act();
  };
  return html`<div class="row">
    ${adds && html`<button class="button" data-testid="share-device" onClick=${closing(device.add)}>${t("device.add")}</button>`}
    ${turns && html`<button class="button" onClick=${closing(device.turn)}>${t(facing ? "device.beside" : "device.facing")}</button>`}
  </div>`;
}

/** Someone without a seat can give their part of the screen back. */
export function ClosePane() {
  const { device } = usePlayer();
  const shared = useStore((s) => s.screen.device.shared);
  return (
    shared &&
    html`<button type="button" class="link" onClick=${device?.close}>${t("device.close")}</button>`
  );
}
