// The race at a real table: the phones only deal, and people say who lost.

import { t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { holdsFour } from "../../core/round.js";
import { html } from "../../ui/html.js";
import { WayOn } from "../../ui/status/wait.js";
import { waitText } from "../../ui/status/waits.js";
import { variantOf } from "../../ui/table/variants.js";
import { usePlayer, useStore } from "../../ui/use-player.js";

/** @type {import("./index.js").RaceParts} */
export const TABLE_RACE = {
  Middle,
  HandButton: ShowFour,
  AfterResult,
  briefing,
};

/**
 * A four can be broken before it is shown, so the host need not wait for one to name the loser.
 * @param {RoomProps} props
 */
function Middle({ room }) {
  const { openSheet } = usePlayer();
  return html`<p>${t("real.middle")}</p>
    ${may(room, "name_loser") && html`<button class="button" onClick=${() => openSheet({ name: "loser" })}>${t("real.name")}</button>`}`;
}

function ShowFour() {
  const { moves } = usePlayer();
  const four = useStore(holdsFour);
  return html`<button class="button" disabled=${!four} onClick=${moves.showFour}>${t("real.show")}</button>`;
}

/** @param {RoomProps} props */
function AfterResult({ room }) {
  const { openSheet } = usePlayer();
  if (!may(room, "next_deal")) return html`<small>${waitText(room)}</small>`;
  return html`
    ${
      may(room, "name_loser") &&
      html`<button class="link" onClick=${() => openSheet({ name: "loser" })}>${t("real.correct")}</button>`
    }
    <${WayOn} room=${room} />`;
}

/** @param {import("../../types").Room} room */
function briefing(room) {
  const { layOut } = variantOf(room);
  const goal = t(`goal.${room.variant}`);
  return layOut ? `${t(layOut, { count: room.deal_size - 1 })} ${goal}` : goal;
}
