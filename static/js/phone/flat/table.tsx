// People round a tablet that lies flat see one table, and reach for one pile of spoons.
import { render } from "preact";
import { isBuildingUp } from "../../core/reveal.ts";
import { raceOf } from "../../ui/table/races.ts";
import { Ring } from "../../ui/table/ring.tsx";
import { variantOf } from "../../ui/table/variants.tsx";
import { useAnnouncing } from "../../ui/twists/announce.tsx";
import { type Box, place } from "../device/layout.ts";
import type { LocalPlayer } from "../player/player.ts";
import { screenName } from "../player/screen-name.ts";
import { usePlayerStore } from "../player/use-player.tsx";
import { FlatResult, FlatWait } from "./facing.tsx";
import { Pile } from "./pile.tsx";
import { AtSide, type Side } from "./side.tsx";
import "./table.css";

/** A sheet, a pause, a request for a seat or anything else that needs reading takes the panes back. */
export function areAtOneTable(players: LocalPlayer[]) {
  const first = players[0].getState().server.room;
  return players.every(({ getState }) => {
    const state = getState();
    const { room } = state.server;
    if (!room?.you || state.sheet || room.table_no !== first?.table_no || !raceOf(room).timed)
      return false;
    const isRunning =
      ["table", "buildUp", "result"].includes(screenName(state)) && room.phase !== "paused";
    return isRunning && (room.phase === "round" || !(room.wait || room.claims.length > 0));
  });
}

export function showFlatTable(screen: HTMLElement) {
  const root = Object.assign(document.createElement("section"), { className: "flat" });
  root.dataset.testid = "flat-table";
  screen.append(root);
  return {
    draw(box: Box, sides: Side[]) {
      place(root, box);
      root.style.setProperty("--square", `${Math.min(box.width, box.height)}px`);
      // Any of them can speak for the table, but one who is cut off no longer hears of it.
      const lead =
        sides.find(({ player }) => player.getState().server.link === "online") ?? sides[0];
      render(
        <AtSide key={sides.indexOf(lead)} side={lead}>
          <FlatTable sides={sides} />
        </AtSide>,
        root,
      );
    },
    remove() {
      render(null, root);
      root.remove();
      return null;
    },
  };
}

function FlatTable({ sides }: { sides: Side[] }) {
  const room = usePlayerStore((s) => s.server.room);
  return room && <Scene room={room} sides={sides} />;
}

function Scene({ room, sides }: RoomProps & { sides: Side[] }) {
  const signalled = usePlayerStore((s) => s.server.signalled);
  const buildingUp = usePlayerStore(isBuildingUp);
  const announcing = useAnnouncing(room);
  if (room.phase === "result" && room.result && !buildingUp)
    return <FlatResult room={room} result={room.result} sides={sides} />;
  if (room.phase === "result" || announcing) return <FlatWait room={room} sides={sides} />;
  // Taps can arrive in another order than they count, so the last spoon waits for the verdict.
  const most = variantOf(room).Token ? room.dealt.length - 2 : Infinity;
  const turns = new Map(
    sides.map(({ player, turn }) => [player.getState().server.room?.you ?? "", turn]),
  );
  return (
    <Ring
      room={room}
      turns={turns}
      signalled={room.phase === "round" ? undefined : []}
      mostSignals={most}
    >
      <Pile key={room.deal} room={room} sides={sides} signals={Math.min(most, signalled.length)} />
    </Ring>
  );
}
