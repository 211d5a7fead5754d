// The buttons by which people come to share a device, and stop.
import { useWords } from "../../ui/use-words.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";

/** In the lobby, only the first pane has these. Any pane's menu does during a game. */
export function ShareDevice({ room, inMenu }: RoomProps & { inMenu?: boolean }) {
  const t = useWords();
  const { device, closeSheet } = usePlayer();
  const { leads, hasRoom, turns, facing } = usePlayerStore((s) => s.screen.device);
  const adds = hasRoom && !room.locked;
  const offered = inMenu ? room.phase !== "lobby" : leads && room.phase === "lobby";
  if (!offered || !(adds || turns)) return null;
  const closing = (act: () => void) => () => {
    closeSheet();
    act();
  };
  return (
    <div class="row">
      {adds && (
        <button class="button" data-testid="share-device" onClick={closing(device.add)}>
          {t("device.add")}
        </button>
      )}
      {turns && (
        <button class="button" onClick={closing(device.turn)}>
          {t(facing ? "device.beside" : "device.facing")}
        </button>
      )}
    </div>
  );
}

/** Someone without a seat can give their part of the screen back. */
export function ClosePane() {
  const t = useWords();
  const { device } = usePlayer();
  const shared = usePlayerStore((s) => s.screen.device.shared);
  return (
    shared && (
      <button type="button" class="link" onClick={device.close}>
        {t("device.close")}
      </button>
    )
  );
}
