import { boot } from "../../core/boot.ts";
import { may } from "../../core/room.ts";
import { DealButton } from "../../ui/people/deal.tsx";
import { News } from "../../ui/status/news.tsx";
import { waitText } from "../../ui/status/waits.ts";
import { useWords } from "../../ui/use-words.ts";
import { Spectator } from "../spectator.tsx";

/**
 * The host gets the button that starts a game, and everyone else is told whom they are waiting for.
 */
export function Start({ room, label }: RoomProps & { label: string }) {
  const t = useWords();
  const count = room.people;
  const tooFew = room.players_needed > 0;
  const note = tooFew ? t("lobby.few") : t("lobby.minutes", { count, minutes: room.minutes });
  const start = may(room, "start") ? (
    <DealButton room={room} label={label} />
  ) : (
    (room.host || room.organiser_is) && <p class="status-note">{waitText(t, room)}</p>
  );
  // Nobody stands in for an organiser, and theirs may be a laptop that has gone home.
  const stranded = room.organiser_is === "absent" && (
    <a class="link" href={`${boot.base}/`}>
      {t("home.create")}
    </a>
  );
  return (
    <>
      <News room={room} />
      <small>{note}</small>
      {start}
      {stranded}
      <Spectator room={room} />
    </>
  );
}
