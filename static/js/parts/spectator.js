import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { sittingOut } from "../party/where.js";
import { betweenGames, may, playerOf } from "../state/room.js";
import { dispatch } from "../state/store.js";

/** @param {string} text */
const note = (text) => html`<p class="status-note">${text}</p>`;

/**
 * Says why this phone has no cards, and what it can do about that. A player in the game sees nothing.
 * @param {RoomProps} props
 */
export function Spectator({ room }) {
  if (room.place) {
    // People come before bots (rule 38).
    const sure = room.place <= room.players.filter((p) => p.bot && !p.filler).length;
    return note(t(sure ? "spectator.line.bot" : "spectator.line", { place: room.place }));
  }
  if (!room.you) {
    const showJoinForm = () => dispatch({ type: "watching_set", watching: false });
    return html`<button class="button" onClick=${showJoinForm}>${t("spectator.join")}</button>`;
  }
  if (betweenGames(room) || room.result?.final) return null;
  if (may(room, "skip")) {
    return html`${note(t("spectator.bots"))}
      <div class="row">
        <button class="button" onClick=${() => ask("skip")}>${t("spectator.skip")}</button>
        <button class="button" onClick=${() => ask("start")}>${t("spectator.restart")}</button>
      </div>`;
  }
  const until = sittingOut(room);
  if (until) return note(t(`spectator.party.${until}`));
  const status = playerOf(room, room.you)?.status ?? "waiting";
  return status === "playing" && room.phase !== "round" ? null : note(t(`spectator.${status}`));
}
