import { t } from "../../core/i18n.js";
import { isParty } from "../../core/party.js";
import { may } from "../../core/room.js";
import { html } from "../html.js";
import { Name } from "../people/portrait.js";
import { usePlayer } from "../use-player.js";
import { Emblem } from "./emblem.js";
import "./picker.css";

/** @param {RoomProps & {value?: number | null, choose: (team: number) => void}} props */
export function TeamPicker({ room, value, choose }) {
  const teams = room.settings.teams.map(
    (
      name,
      team,
    ) => html`<button type="button" aria-pressed=${team === value} onClick=${() => choose(team)}>
      <${Emblem} team=${team} /><${Name} name=${name} />
    </button>`,
  );
  if (!isParty(room) || teams.length === 0) return null;
  return html`<fieldset class="team-picker"><legend>${t("team.pick")}</legend><div>${teams}</div></fieldset>`;
}

/**
 * Moves someone who has a seat. Anyone can move themselves, and the host can move anyone.
 * @param {RoomProps & {person?: {id: string, team: number | null} | null}} props
 */
export function TeamChanger({ room, person }) {
  const { ask } = usePlayer();
  if (!person || !may(room, "pick_team") || !(room.is_host || person.id === room.you)) return null;
  const choose = (/** @type {number} */ team) => ask("pick_team", { team, player: person.id });
  return html`<${TeamPicker} room=${room} value=${person.team} choose=${choose} />`;
}
