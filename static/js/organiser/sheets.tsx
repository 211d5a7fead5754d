import { boot } from "../core/boot.ts";
import { t } from "../core/i18n.ts";
import { LEVELS, may } from "../core/room.ts";
import { Links, ResultsLink } from "../ui/controls/links.tsx";
import { Keeping } from "../ui/keeping.tsx";
import { Invite } from "../ui/people/invite.tsx";
import { Settings } from "../ui/settings/settings.tsx";
import { HostSheet, useOpenSheet } from "../ui/sheets/host-sheets.tsx";
import { Sheet } from "../ui/sheets/sheet.tsx";
import { usePlayer } from "../ui/use-player.ts";
import { Setup } from "./setup.tsx";
import "./sheets.css";

/**
 * Draws whichever sheet is open. The organiser has two of their own, and shares the rest with a host.
 */
export function OrganiserSheets({ room }: RoomProps) {
  const name = useOpenSheet(room)?.name;
  if (name === "settings") {
    return (
      <Sheet key={name} title={t("organiser.settings")}>
        {!room.between_games && <small>{t("organiser.settings.later")}</small>}
        <Settings room={room}>
          {may(room, "add_bot") && !room.full && <AddBot room={room} />}
        </Settings>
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

function AddBot({ room }: RoomProps) {
  const { ask } = usePlayer();
  return (
    <fieldset class="choice">
      <legend>{t("lobby.add_bot")}</legend>
      <div class="bots">
        {LEVELS.map((level) => (
          <button onClick={() => ask("add_bot", { level })}>{t(`bot.${level}`)}</button>
        ))}
      </div>
      <small role="status">{t("people.seated", { count: room.people })}</small>
    </fieldset>
  );
}

function Menu({ room }: RoomProps) {
  const { memory, openSheet } = usePlayer();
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
        {!room.locked && (
          <a class="link" href={`${link}/tv`} target="_blank" rel="noopener">
            {t("home.tv")}
          </a>
        )}
      </div>
      <Keeping room={room} />
    </>
  );
}
