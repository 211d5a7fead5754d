import { t } from "../../core/i18n.ts";
import { Readmit } from "../../ui/people/options.tsx";
import { HostSheet, useOpenSheet } from "../../ui/sheets/host-sheets.tsx";
import { Sheet } from "../../ui/sheets/sheet.tsx";
import { usePlayer } from "../../ui/use-player.ts";
import { Lock, Menu } from "./menu.tsx";
import { PlayerOptions } from "./player.tsx";

/** Draws whichever sheet is open. */
export function Sheets({ room }: RoomProps) {
  const { closeSheet } = usePlayer();
  const open = useOpenSheet(room);
  const sheet = (title: string, content: unknown) => (
    <Sheet key={open?.name} title={title}>
      {content}
    </Sheet>
  );
  switch (open?.name) {
    case "menu":
      return sheet(t("menu"), <Menu room={room} />);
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
