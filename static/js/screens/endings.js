// The end of a round, and of a game.
import { useEffect } from "../../vendor/hooks.js";
import { Pig } from "../art/pig.js";
import { seconds, t } from "../catalogue.js";
import { html } from "../html.js";
import { Aside } from "../parts/aside.js";
import { Ask } from "../parts/controls.js";
import { graduate, signalOf } from "../parts/hint.js";
import { Awards, Evening, Podium } from "../parts/honours.js";
import { fourOf, Race, Verdict } from "../parts/race.js";
import { ReactionBar } from "../parts/reactions.js";
import { Suspects } from "../parts/sheets.js";
import { isHost, nameOf, playerOf, update, useSecondsLeft, useStore } from "../state.js";
import { Start } from "./lobby.js";

/** @import { Result as Outcome, Room } from "../types" */

/**
 * Why someone who did tap still lost, or what someone who did not should have done.
 * @type {(room: Room, result: Outcome, grab: {ms: number, frozen: boolean} | null) => string}
 */
function excuse(room, { loser, times, reason }, grab) {
  if (loser !== room.you || reason === "false_grab") return "";
  if (!grab) return reason === "no_grab" ? t(`hint.watch.${signalOf(room)}`) : "";
  const { ms, frozen } = grab;
  const counted = times[loser];
  if (counted == null && frozen) return t("why.frozen");
  if (counted == null || counted > ms + 1) return t("why.lag", { time: seconds(ms) });
  return t(room.settings.variant === "spoons" ? "why.spoon" : "why.face");
}

/** @param {RoomProps} props */
export function Result({ room }) {
  const result = /** @type {Outcome} */ (room.result);
  const grab = useStore((s) => s.grab);
  useEffect(() => {
    const time = result.times[room.you ?? ""];
    if (result.reason === "named" ? time !== undefined : time != null) graduate(room);
  }, []);
  const why = excuse(room, result, grab);
  return html`<main class="columns ending" data-testid="result">
    <div class="stack">
      <${Verdict} room=${room} result=${result} />
      ${why && html`<p class="why">${why}</p>`}
    </div>
    <${Race} room=${room} result=${result} />
  </main>
  <footer class="foot">
    <${Next} room=${room} result=${result} />
    <${Aside} room=${room} />
    <${ReactionBar} />
  </footer>`;
}

/** @param {RoomProps & {result: Outcome}} props */
function Next({ room, result }) {
  const count = useSecondsLeft() ?? 0;
  if (room.settings.race === "table") {
    if (!isHost(room))
      return html`<small>${t("lobby.waiting", { name: nameOf(room, room.host) })}</small>`;
    return html`<button class="link" onClick=${() => update({ sheet: "loser" })}>${t("real.correct")}</button>
      <${Ask} event="next_deal" primary>${t(result.final ? "real.finish" : "real.next")}<//>`;
  }
  if (result.final) return html`<small>${t("result.final", { count })}</small>`;
  const smaller = result.out && room.settings.deck === "short";
  return html`<small>
    ${smaller && `${t("result.rank", { ranks: t(`ranks.${room.ranks.at(-1)}`) })} · `}
    ${room.paused ? t("result.pausing") : t("result.next", { count })}
  </small>`;
}

/**
 * At a real table, between the showing of a four and the naming of the loser.
 * @param {RoomProps} props
 */
export function Shown({ room }) {
  const { player, four } = /** @type {NonNullable<Room["shown"]>} */ (room.shown);
  const name = nameOf(room, player);
  const names = player === room.you || isHost(room);
  return html`<main class="columns ending">
    <div class="verdict" role="status">
      <span class="face"><${Pig} pig=${playerOf(room, player)?.pig ?? 0} face="happy" /></span>
      <h2>${t("race.had", { name, four: fourOf(four) })}</h2>
      <p class="margin">${names ? t("real.who") : t("real.naming", { name })}</p>
    </div>
    ${names && html`<${Suspects} room=${room} />`}
  </main>`;
}

/** @param {RoomProps} props */
export function Winners({ room }) {
  return html`<main class="columns ending" data-testid="winners">
    <${Podium} room=${room} />
    <div class="stack">
      <${Awards} room=${room} />
      <${Evening} room=${room} />
      <button class="button" onClick=${() => update({ putAway: room.game })}>${t("winners.lobby")}</button>
    </div>
  </main>
  <footer class="foot">
    <${Start} room=${room} label=${t("winners.again")} />
    <${ReactionBar} />
  </footer>`;
}
