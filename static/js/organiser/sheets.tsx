import { boot } from "../core/boot.ts";
import { Links, ResultsLink } from "../ui/controls/links.tsx";
import { Keeping } from "../ui/keeping.tsx";
import { Invite } from "../ui/people/invite.tsx";
import { PartyOffer, Presets } from "../ui/settings/presets.tsx";
import { Settings } from "../ui/settings/settings.tsx";
import { HostSheet, useOpenSheet } from "../ui/sheets/host-sheets.tsx";
import { Sheet } from "../ui/sheets/sheet.tsx";
import { useViewer } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { Setup } from "./setup.tsx";

/**
 * Draws whichever sheet is open. The organiser has two of their own, and shares the rest with a host.
 */
export function OrganiserSheets({ room }: RoomProps) {
  const t = useWords();
  const name = useOpenSheet(room)?.name;
  if (name === "settings") {
    return (
      <Sheet key={name} title={t("settings.more")} look="tall">
        {!room.between_games && <small>{t("organiser.settings.later")}</small>}
        <PartyOffer room={room} />
        <Presets room={room} />
        <Settings room={room} />
      </Sheet>
    );
  }
  if (name === "setup") {
    return (
      <Sheet key={name} title={t("home.run")} look="opaque">
        <Setup room={room} />
      </Sheet>
    );
  }
  if (name === "menu") {
    return (
      <Sheet key={name} title={t("menu")}>
        <Menu room={room} />
      </Sheet>
    );
  }
  return <HostSheet room={room} name={name} />;
}

function Menu({ room }: RoomProps) {
  const t = useWords();
  const { memory, openSheet } = useViewer();
  const link = `${boot.base}/r/${boot.code}`;
  const seat = new URLSearchParams({ seat: "1", ...memory.tokenToCarry() });
  return (
    <>
      <Invite room={room} />
      <div class="row">
        <button class="button" onClick={() => openSheet({ name: "link" })}>
          {t("organiser.remote")}
        </button>
        <ResultsLink look="button" />
      </div>
      <a class="button" href={`${link}#${seat}`}>
        {t("organiser.seat")}
      </a>
      <small>{t("organiser.seat.why")}</small>
      <div class="links">
        <Links />
      </div>
      <Keeping room={room} />
    </>
  );
}
