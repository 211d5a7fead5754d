// The organiser's bar. It is on show to the whole room, so nothing in it depends on a signal.

import { boot } from "../core/boot.ts";
import { may } from "../core/room.ts";
import type { Translator } from "../core/translator.ts";
import type { Room } from "../types";
import { useFocusInBar } from "../ui/input/focus.ts";
import { Claims } from "../ui/people/claims.tsx";
import { ClearAbsent } from "../ui/people/clear-absent.tsx";
import { DealButton } from "../ui/people/deal.tsx";
import { OpenedLink } from "../ui/people/private-link.tsx";
import { PartyOffer } from "../ui/settings/presets.tsx";
import { Notice } from "../ui/status/notice.tsx";
import { useOffersPause } from "../ui/status/pause.ts";
import { WayOn } from "../ui/status/wait.tsx";
import { wayOn } from "../ui/status/waits.ts";
import { useStore, useViewer } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { OrganiserSheets } from "./sheets.tsx";
import { useIdle } from "./use-idle.ts";
import "./controls.css";

const ICONS = {
  pause: "M9 6v12M15 6v12",
  end: "M7 7h10v10H7z",
  people: "M12 5a3 3 0 1 0 .01 0M6 19a6 4.5 0 0 1 12 0",
  settings: "M4 8h16M4 16h16M9 5v6M15 13v6",
  locked: "M6 11h12v8H6zM9 11V8a3 3 0 0 1 6 0v3",
  unlocked: "M6 11h12v8H6zM9 11V7a3 3 0 0 1 5.6-1.5",
  menu: "M5 7h14M5 12h14M5 17h14",
};

export function Controls({ room, gone }: { room: Room | null; gone: boolean }) {
  const t = useWords();
  const { ask, openSheet } = useViewer();
  const refused = useStore((s) => !!s.refusal && !s.sheet);
  useFocusInBar(".controls", [room?.phase, room?.wait]);
  const idle = useIdle();
  if (!room?.organiser)
    return (
      <footer class="controls">
        {refused && <Notice />}
        <WayOut room={room} gone={gone} />
      </footer>
    );
  const { locked } = room;
  const opens = (name: "end" | "people" | "settings" | "menu") => () => openSheet({ name });
  // On the podium there is no game left to lose, and End brings the lobby back for new guests.
  const end = room.phase === "over" ? () => ask("end_game") : opens("end");
  // Controls that do not apply stay in place, greyed out, so that none moves under the pointer.
  return (
    <>
      <footer class={`controls ${idle && !needsItsOrganiser(t, room) ? "resting" : ""}`}>
        {refused && <Notice />}
        <div class="next">
          <NextStep room={room} />
        </div>
        <Pause room={room} />
        <Tool icon="end" label={t("organiser.end")} act={room.phase !== "lobby" && end} />
        <Tool icon="people" label={t("people")} act={opens("people")} />
        <Tool icon="settings" label={t("settings.more")} act={opens("settings")} />
        <Tool
          icon={locked ? "locked" : "unlocked"}
          label={t(locked ? "organiser.unlock" : "organiser.lock")}
          act={() => ask("lock", { locked: !locked })}
        />
        <Tool icon="menu" label={t("menu")} act={opens("menu")} />
        <Claims />
        <OpenedLink />
      </footer>
      <OrganiserSheets room={room} />
    </>
  );
}

const needsItsOrganiser = (t: Translator, room: Room) =>
  room.phase === "lobby" || room.claims.length > 0 || !!wayOn(t, room) || room.wait === "loser";

const Tool = ({
  icon,
  label,
  act,
}: {
  icon: keyof typeof ICONS;
  label: string;
  act: false | (() => void);
}) => (
  <button class="tool" disabled={!act} onClick={act || undefined}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
    {label}
  </button>
);

function Pause({ room }: RoomProps) {
  const t = useWords();
  const { ask } = useViewer();
  const offered = useOffersPause(room);
  return <Tool icon="pause" label={t("pause")} act={offered && (() => ask("pause"))} />;
}

/** The one thing that the game needs from its organiser just now, if there is one. */
function NextStep({ room }: RoomProps) {
  const t = useWords();
  const { ask, openSheet } = useViewer();
  if (room.between_games) {
    const label = t(room.phase === "over" ? "winners.again" : "lobby.deal");
    return (
      <>
        <DealButton room={room} label={label} />
        <ClearAbsent room={room} />
        <PartyOffer room={room} />
      </>
    );
  }
  const naming = room.wait === "loser" ? "primary" : "";
  return (
    <>
      <WayOn room={room} />
      {may(room, "name_loser") && (
        <button class={`button ${naming}`} onClick={() => openSheet({ name: "loser" })}>
          {t(room.result ? "real.correct" : "real.name")}
        </button>
      )}
      {may(room, "skip") && !wayOn(t, room) && (
        <button class="button" onClick={() => ask("skip")}>
          {t("spectator.skip")}
        </button>
      )}
    </>
  );
}

/**
 * The room has been handed over, or was never this browser's, and the page is now only a screen.
 */
function WayOut({ room, gone }: { room: Room | null; gone: boolean }) {
  const t = useWords();
  if (gone)
    return (
      <a class="button" href={`${boot.base}/`}>
        {t("home.create")}
      </a>
    );
  if (!room) return null;
  if (room.outside === "asleep") return <small>{t("shut.asleep.yours")}</small>;
  return (
    <>
      <small>{t("organiser.not_you")}</small>
      <a class="button" href={`${boot.base}/r/${boot.code}`}>
        {t("spectator.join")}
      </a>
    </>
  );
}
