// The race at a real table (rule 32): the phones only deal, and people say who lost.

import { html } from "../html.js";
import { t } from "../i18n.js";
import { showFour } from "../moves.js";
import { WayOn } from "../parts/wait.js";
import { openSheet } from "../sheets/sheet.js";
import { may } from "../state/room.js";
import { holdsFour } from "../state/round.js";
import { useStore } from "../state/store.js";
import { variantOf } from "../variants.js";
import { waitText } from "../waits.js";

/** @type {import("./index.js").Race} */
export const TABLE_RACE = {
  Middle,
  HandButton: ShowFour,
  AfterResult,
  briefing,
  lesson: () => "real",
  tvCaption: "real.middle",
  timed: false,
  usesSpaceBar: false,
};

/**
 * A four can be broken before it is shown, so the host need not wait for one to name the loser.
 * @param {RoomProps} props
 */
function Middle({ room }) {
  return html`<p>${t("real.middle")}</p>
    ${may(room, "name_loser") && html`<button class="button" onClick=${pickLoser}>${t("real.name")}</button>`}`;
}

const pickLoser = () => openSheet({ name: "loser" });

function ShowFour() {
  const four = useStore(holdsFour);
  return html`<button class="button" disabled=${!four} onClick=${showFour}>${t("real.show")}</button>`;
}

/** @param {RoomProps} props */
function AfterResult({ room }) {
  if (!may(room, "next_deal")) return html`<small>${waitText(room)}</small>`;
  return html`
    ${
      may(room, "name_loser") &&
      html`<button class="link" onClick=${pickLoser}>${t("real.correct")}</button>`
    }
    <${WayOn} room=${room} />`;
}

/** @param {import("../types").Room} room */
function briefing(room) {
  const { layOut } = variantOf(room);
  const goal = t(`goal.${room.settings.variant}`);
  return layOut ? `${t(layOut, { count: room.deal_size - 1 })} ${goal}` : goal;
}
