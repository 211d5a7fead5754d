import { t } from "../core/i18n.js";
import { isBuildingUp } from "../core/reveal.js";
import { html } from "../ui/html.js";
import { headline, margin } from "../ui/results/verdict.js";
import { winnersHeadline } from "../ui/results/winners.js";
import { twistInWords } from "../ui/twists/announce.js";
import { useStore } from "../ui/use-player.js";

/**
 * Tells a screen reader what is on show. Like the picture, it says nothing of a signal.
 * @param {RoomProps & {ranking: import("./ranking.js").Row[], screen: import("./screen-name.js").Screen}} props
 */
export function Narrator({ room, ranking: [leader], screen }) {
  const { result } = room;
  const held = useStore(isBuildingUp);
  const named = !held && screen === "result" && result;
  const lines = [
    named && `${headline(room, result)} ${margin(room, result)}`,
    screen === "standings" && leader && t("tv.leads", { name: leader.name, count: leader.points }),
    screen === "winners" && (held ? t("reveal.podium") : winnersHeadline(room)),
    room.phase === "countdown" && room.round_in_stage === 1 && twistInWords(room),
    screen === "halted" && room.paused && t("paused"),
  ];
  return html`<div class="unseen" role="status">${lines.find(Boolean)}</div>`;
}
