// The middle of a flat table. Each side of the pile is one person's to touch.
import { useLayoutEffect } from "preact/hooks";
import { colourOf } from "../../ui/art/coats.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { useSecondsLeft } from "../../ui/use-seconds-left.ts";
import { useWords } from "../../ui/use-words.ts";
import { isFrozen } from "../player/round.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { useKey, useKeys } from "../table/keys.ts";
import { onTouch } from "../table/touch.ts";
import { AtSide, type Side } from "./side.tsx";
import "./pile.css";

export function Pile({ room, sides, signals }: RoomProps & { sides: Side[]; signals: number }) {
  const { clock } = usePlayer();
  const { Prize } = variantOf(room);
  const feinter = usePlayerStore((s) => s.server.feints[0]?.player);
  const inRound = room.phase === "round";
  // Everyone sees the same picture, so it starts the clock for them all.
  useLayoutEffect(() => {
    if (inRound && signals > 0) clock.start(room.deal ?? "");
  }, [signals > 0]);
  const turns = sides.map(({ turn }) => turn);
  return (
    <div class="shared-pile">
      {sides.map((side) => (
        <AtSide key={side.turn} side={side}>
          <Reach outline={sliceAt(side.turn, turns)} turn={side.turn} />
        </AtSide>
      ))}
      {inRound && (
        <div class="heap">
          <Prize
            players={room.dealt.length}
            deal={room.deal ?? ""}
            signals={signals}
            feinter={feinter}
          />
        </div>
      )}
    </div>
  );
}

/** Outlines all that is nearer to this side than to any other. */
function sliceAt(turn: number, turns: number[]) {
  const gaps = turns.filter((it) => it !== turn).map((it) => (it - turn + 360) % 360);
  const [from, to] = [turn - (360 - Math.max(...gaps)) / 2, turn + Math.min(...gaps) / 2];
  const rim = [0, 1, 2, 3].map((step) => {
    const angle = ((from + ((to - from) * step) / 3) * Math.PI) / 180;
    return `${50 - 100 * Math.sin(angle)}% ${50 + 100 * Math.cos(angle)}%`;
  });
  return `polygon(50% 50%, ${rim})`;
}

function Reach({ outline, turn }: { outline: string; turn: number }) {
  const t = useWords();
  const { moves, getState } = usePlayer();
  const room = usePlayerStore((s) => s.server.room);
  const frozen = usePlayerStore(isFrozen);
  const left = useSecondsLeft();
  const plays = room?.phase === "round" && room.dealt.includes(room.you ?? "");
  const grab = (at: number) => getState().server.hand && moves.grab(at);
  useKey(useKeys()?.signal, grab);
  if (!room?.me) return null;
  return (
    <button
      class={`reach ${frozen ? "iced" : ""}`}
      style={{ clipPath: outline, color: colourOf(room.me) }}
      disabled={room.phase === "round" && !plays}
      data-testid="grab"
      data-side={room.you}
      aria-label={`${room.me.name}: ${t(`grab.${room.variant}`)}`}
      {...onTouch(grab)}
    >
      {room.phase === "countdown" && <b style={{ transform: `rotate(${turn}deg)` }}>{left}</b>}
    </button>
  );
}
