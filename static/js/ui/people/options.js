// What can be done to one person: by themselves, and by the host.
import { useState } from "preact/hooks";
import { explain, t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { Confirm } from "../controls/confirm.js";
import { Switch } from "../controls/controls.js";
import { html } from "../html.js";
import { raceOf } from "../table/races.js";
import { TeamChanger } from "../teams/picker.js";
import { usePlayer } from "../use-player.js";

/** @import { Outgoing, Player, Room } from "../../types" */
/** @typedef {Pick<Player, "id" | "name" | "bot" | "away" | "helped" | "team" | "can_put_out" | "can_put_back">} Seated */

/**
 * @param {RoomProps & {person: Seated, onRemoved?: () => void, children?: unknown}} props
 *   `children` go between the gentle options and the drastic ones.
 */
export function SeatedOptions({ room, person, onRemoved, children }) {
  const { ask } = usePlayer();
  const { id: player, name, bot, helped } = person;
  const you = player === room.you;
  /** @type {(label: string, ...outgoing: Outgoing) => unknown} */
  const action = (label, ...outgoing) =>
    html`<button class="button" key=${label} onClick=${() => ask(...outgoing)}>${label}</button>`;
  const giveHelp = (/** @type {boolean} */ helped) => ask("give_help", { player, helped });
  const remove = async () => (await ask("kick", { player })) && onRemoved?.();
  return html`
    ${may(room, "rename") && (you || room.is_host) && html`<${Rename} id=${player} name=${name} own=${you} />`}
    ${you && !may(room, "rename") && html`<small>${t(room.locked ? "rename.locked" : "rename.fixed")}</small>`}
    ${
      !bot &&
      raceOf(room).timed &&
      may(room, "give_help") &&
      html`<${Switch} title=${t("help")} note=${t("help.why")} on=${helped} set=${giveHelp} />`
    }
    <${TeamChanger} room=${room} person=${person} />
    ${children}
    ${person.can_put_out && may(room, "put_out") && action(t("player.put_out"), "put_out", { player })}
    ${person.can_put_back && may(room, "readmit") && action(t("player.put_back"), "readmit", { player })}
    ${!you && !bot && may(room, "make_host") && html`<${HandOver} person=${person} />`}
    ${room.is_host && bot && html`<button class="button" onClick=${remove}>${t("player.remove")}</button>`}
    ${room.is_host && !bot && !you && html`<${Remove} name=${name} act=${remove} />`}`;
}

/** @param {{id: string, name: string, group: "line" | "watching" | "removed"}} props */
export function UnseatedOptions({ id: player, name, group }) {
  const { ask } = usePlayer();
  if (group === "removed") return html`<${Readmit} id=${player} />`;
  return html`
    ${group === "line" && html`<${Rename} id=${player} name=${name} />`}
    <${Remove} name=${name} act=${() => ask("kick", { player })} />`;
}

/** @param {{id: string, onDone?: () => void}} props */
export function Readmit({ id, onDone }) {
  const { ask } = usePlayer();
  const readmit = async () => (await ask("readmit", { player: id })) && onDone?.();
  return html`<button class="button" onClick=${readmit}>${t("player.readmit")}</button>`;
}

/** @param {{name: string, act: () => unknown}} props */
const Remove = ({ name, act }) =>
  html`<${Confirm} label=${t("player.remove")} question=${t("player.remove.sure", { name })}
    yes=${t("player.remove.yes")} act=${act} />`;

/**
 * An owner who hands the room over cannot take it back, so they are asked first.
 * @param {{person: Seated}} props
 */
function HandOver({ person: { id: player, name, away } }) {
  const { ask, closeSheet } = usePlayer();
  const act = async () => (await ask("make_host", { player })) && closeSheet();
  if (away) return html`<small>${t("player.host.away", { name })}</small>`;
  return html`<${Confirm} label=${t("player.hand_over")} question=${t("player.hand_over.sure", { name })}
    yes=${t("player.hand_over.yes")} act=${act} />`;
}

/** @param {{id: string, name: string, own?: boolean}} props */
function Rename({ id, name, own }) {
  const { send, memory } = usePlayer();
  // Until something is typed, the field follows the server's name.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [error, setError] = useState("");
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (typed === null) return;
    const { error = "" } = await send("rename", { player: id, name: typed });
    setError(error);
    if (error) return;
    if (own) memory.remember("name", typed);
    setTyped(null);
  };
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) => {
    setTyped(event.currentTarget.value);
    setError("");
  };
  return html`<form class="row" onSubmit=${submit}>
      <input class="field" dir="auto" autocomplete="off" enterkeyhint="done" value=${typed ?? name}
        onInput=${type} aria-label=${t("rename.name")} />
      <button class="button">${t("rename")}</button>
    </form>
    <p class="problem" role="alert">${error && explain(error)}</p>`;
}
