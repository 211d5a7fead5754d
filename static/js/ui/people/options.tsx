// What can be done to one person: by themselves, and by the host.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { may } from "../../core/room.ts";
import type { Outgoing, Player } from "../../types";
import { Confirm } from "../controls/confirm.tsx";
import { Switch } from "../controls/controls.tsx";
import { raceOf } from "../table/races.ts";
import { TeamChanger } from "../teams/picker.tsx";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";

type Seated = Pick<
  Player,
  "id" | "name" | "bot" | "away" | "helped" | "team" | "can_put_out" | "can_put_back"
>;

/** `children` go between the gentle options and the drastic ones. */
export function SeatedOptions({
  room,
  person,
  onRemoved,
  children,
}: RoomProps & { person: Seated; onRemoved?: () => void; children?: ComponentChildren }) {
  const t = useWords();
  const { ask } = useViewer();
  const { id: player, name, bot, helped } = person;
  const you = player === room.you;
  const action = (label: string, ...outgoing: Outgoing) => (
    <button class="button" key={label} onClick={() => ask(...outgoing)}>
      {label}
    </button>
  );
  const giveHelp = (helped: boolean) => ask("give_help", { player, helped });
  const remove = async () => (await ask("kick", { player })) && onRemoved?.();
  return (
    <>
      {may(room, "rename") && (you || room.is_host) && <Rename id={player} name={name} own={you} />}
      {you && !may(room, "rename") && (
        <small>{t(room.locked ? "rename.locked" : "rename.fixed")}</small>
      )}
      {!bot && raceOf(room).timed && may(room, "give_help") && (
        <Switch title={t("help")} note={t("help.why")} on={helped} set={giveHelp} />
      )}
      <TeamChanger room={room} person={person} />
      {children}
      {person.can_put_out &&
        may(room, "put_out") &&
        action(t("player.put_out"), "put_out", { player })}
      {person.can_put_back &&
        may(room, "readmit") &&
        action(t("player.put_back"), "readmit", { player })}
      {!you && !bot && may(room, "make_host") && <HandOver person={person} />}
      {room.is_host && bot && (
        <button class="button" onClick={remove}>
          {t("player.remove")}
        </button>
      )}
      {room.is_host && !bot && !you && <Remove name={name} act={remove} />}
    </>
  );
}

export function UnseatedOptions({
  id: player,
  name,
  group,
}: {
  id: string;
  name: string;
  group: "line" | "watching" | "removed";
}) {
  const { ask } = useViewer();
  if (group === "removed") return <Readmit id={player} />;
  return (
    <>
      {group === "line" && <Rename id={player} name={name} />}
      <Remove name={name} act={() => ask("kick", { player })} />
    </>
  );
}

export function Readmit({ id, onDone }: { id: string; onDone?: () => void }) {
  const t = useWords();
  const { ask } = useViewer();
  const readmit = async () => (await ask("readmit", { player: id })) && onDone?.();
  return (
    <button class="button" onClick={readmit}>
      {t("player.readmit")}
    </button>
  );
}

function Remove({ name, act }: { name: string; act: () => unknown }) {
  const t = useWords();
  return (
    <Confirm
      label={t("player.remove")}
      question={t("player.remove.sure", { name })}
      yes={t("player.remove.yes")}
      act={act}
    />
  );
}

/** An owner who hands the room over cannot take it back, so they are asked first. */
function HandOver({ person: { id: player, name, away } }: { person: Seated }) {
  const t = useWords();
  const { ask, closeSheet } = useViewer();
  const act = async () => (await ask("make_host", { player })) && closeSheet();
  if (away) return <small>{t("player.host.away", { name })}</small>;
  return (
    <Confirm
      label={t("player.hand_over")}
      question={t("player.hand_over.sure", { name })}
      yes={t("player.hand_over.yes")}
      act={act}
    />
  );
}

function Rename({ id, name, own }: { id: string; name: string; own?: boolean }) {
  const t = useWords();
  const { send, memory } = useViewer();
  // Until something is typed, the field follows the server's name.
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (typed === null) return;
    const { error = "" } = await send("rename", { player: id, name: typed });
    setError(error);
    if (error) return;
    if (own) memory.remember("name", typed);
    setTyped(null);
  };
  const type = (event: { currentTarget: HTMLInputElement }) => {
    setTyped(event.currentTarget.value);
    setError("");
  };
  return (
    <>
      <form class="row" onSubmit={submit}>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          enterkeyhint="done"
          value={typed ?? name}
          onInput={type}
          aria-label={t("rename.name")}
        />
        <button class="button">{t("rename")}</button>
      </form>
      <p class="problem" role="alert">
        {error && t.explain(error)}
      </p>
    </>
  );
}
