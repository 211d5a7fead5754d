import type { ComponentChildren } from "preact";
import { Readmit } from "../../ui/people/options.tsx";
import { Settings } from "../../ui/settings/settings.tsx";
import { HostSheet, useOpenSheet } from "../../ui/sheets/host-sheets.tsx";
import { Sheet } from "../../ui/sheets/sheet.tsx";
import { useWords } from "../../ui/use-words.ts";
import { usePlayer } from "../player/use-player.tsx";
import { Lock, Menu } from "./menu.tsx";
import { PlayerOptions } from "./player.tsx";

/** Draws whichever sheet is open. */
export function Sheets({ room }: RoomProps) {
  const t = useWords();
  const { closeSheet } = usePlayer();
  const open = useOpenSheet(room);
  const sheet = (title: string, content: ComponentChildren) => (
    <Sheet key={open?.name} title={title}>
      {content}
    </Sheet>
  );
  switch (open?.name) {
    case "menu":
      return sheet(t("menu"), <Menu room={room} />);
    case "settings":
      return (
        <Sheet key={open.name} title={t("settings.more")} look="tall">
          <Settings room={room} />
        </Sheet>
      );
    case "removed":
      return sheet(
        t("removed"),
        <>
          <p>{t("removed.why")}</p>
          <Lock room={room} />
          <Readmit id={open.id} onDone={closeSheet} />
        </>,
      );
    case "player": {
      const player = room.players.find((p) => p.id === open.id);
      return player && sheet(player.name, <PlayerOptions room={room} player={player} />);
    }
    default:
      return <HostSheet room={room} name={open?.name} />;
  }
}
