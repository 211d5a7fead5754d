import { isParty } from "../../core/party.ts";
import { may } from "../../core/room.ts";
import { Name } from "../people/portrait.tsx";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import { Emblem } from "./emblem.tsx";
import "./picker.css";

export function TeamPicker({
  room,
  value,
  choose,
}: RoomProps & { value?: number | null; choose: (team: number) => void }) {
  const t = useWords();
  const teams = room.settings.teams.map((name, team) => (
    <button type="button" aria-pressed={team === value} onClick={() => choose(team)}>
      <Emblem team={team} />
      <Name name={name} />
    </button>
  ));
  if (!isParty(room) || teams.length === 0) return null;
  return (
    <fieldset class="team-picker">
      <legend>{t("team.pick")}</legend>
      <div>{teams}</div>
    </fieldset>
  );
}

/** Moves someone who has a seat. Anyone can move themselves, and the host can move anyone. */
export function TeamChanger({
  room,
  person,
}: RoomProps & { person?: { id: string; team: number | null } | null }) {
  const { ask } = useViewer();
  if (!person || !may(room, "pick_team") || !(room.is_host || person.id === room.you)) return null;
  const choose = (team: number) => ask("pick_team", { team, player: person.id });
  return <TeamPicker room={room} value={person.team} choose={choose} />;
}
