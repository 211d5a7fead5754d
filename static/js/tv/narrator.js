import { html } from "../html.js";
import { t } from "../i18n.js";
import { headline, margin } from "../parts/verdict.js";
import { winnersHeadline } from "../parts/winners.js";
import { isBuildingUp } from "../reveal.js";
import { useStore } from "../state/store.js";

/**
 * Tells a screen reader what each scene comes to. Like the picture, it says nothing of a signal.
 * @param {import("./scene.js").SceneProps & {scene: import("./scene.js").Scene}} props
 */
export function Narrator({ room, people: [leader], scene }) {
  const { result } = room;
  const named = !useStore(isBuildingUp) && scene === "result" && result;
  const lines = [
    named && `${headline(room, result)} ${margin(room, result)}`,
    scene === "standings" && leader && t("tv.leads", { name: leader.name, count: leader.points }),
    scene === "winners" && winnersHeadline(room),
    scene === "halted" && room.paused && t("paused"),
  ];
  return html`<div class="unseen" role="status">${lines.find(Boolean)}</div>`;
}
