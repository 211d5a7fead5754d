import { useEffect, useState } from "preact/hooks";
import { boot } from "../../core/boot.ts";
import { playerOf } from "../../core/room.ts";
import { useWords } from "../../ui/use-words.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";

/** Says how this guest's request for their seat stands. */
export function useClaimNews() {
  const t = useWords();
  const room = usePlayerStore((s) => s.server.room);
  const lost = usePlayerStore((s) => s.screen.claimLost);
  if (!room?.claim) return lost ? t("claim.lost") : "";
  const nobody = room.organiser_is === "absent" || playerOf(room, room.host)?.away;
  return room.claim === "waiting" && nobody ? t("claim.nobody") : t(`claim.${room.claim}`);
}

/**
 * A player in another browser asks for their seat.
 * `typed` is what the join form held.
 */
export function ClaimForm({ room, typed }: RoomProps & { typed?: string }) {
  const t = useWords();
  const { send, memory } = usePlayer();
  const key = `claimed.${boot.code}`;
  const [name, setName] = useState(typed || memory.tab.get(key) || "");
  const claimNews = useClaimNews();
  const [error, setError] = useState("");
  useEffect(() => setError(""), [room.claim]);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    memory.tab.set(key, name);
    setError((await send("claim_seat", { name })).error ?? "");
  };
  const type = (event: { currentTarget: HTMLInputElement }) => setName(event.currentTarget.value);
  // A locked room keeps its names secret, so it lets a wrong one wait like a right one.
  const unsure = room.outside && room.claim === "waiting";
  return (
    <form class="stack" onSubmit={submit}>
      <p class="problem" role="alert">
        {error ? t.explain(error) : claimNews}
      </p>
      <input
        class="field"
        name="name"
        required
        value={name}
        onInput={type}
        dir="auto"
        autocomplete="nickname"
        placeholder={t("home.name")}
        aria-label={t("home.name")}
      />
      {unsure && <small class="aside">{t("claim.check")}</small>}
      <button class="button primary">{t("claim.ask")}</button>
    </form>
  );
}
