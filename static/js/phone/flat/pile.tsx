// The middle of a flat table. Each side of the pile is one person's to touch.
import { useLayoutEffect, useRef } from "preact/hooks";
import { colourOf } from "../../ui/art/coats.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { useWords } from "../../ui/use-words.ts";
import { isFrozen } from "../player/round.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { useLateTap } from "../races/late-tap.ts";
import { useKey, useKeys } from "../table/keys.ts";
import { useCountdown } from "../table/table.tsx";
import { onTouch } from "../table/touch.ts";
import { AtSide, type Side } from "./side.tsx";
import "./pile.css";

export function Pile({ room, sides, signals }: RoomProps & { sides: Side[]; signals: number }) {
  const { clock } = usePlayer();
  const { Prize } = variantOf(room);
  const feinter = usePlayerStore((s) => s.server.feints[0]?.player);
  const inRound = room.phase === "round";
  const { left, counting } = useCountdown(room);
  // Everyone sees the same picture, so it starts the clock for them all.
  useLayoutEffect(() => {
    if (inRound && signals > 0) clock.start(room.deal ?? "");
  }, [signals > 0]);
  return (
    <div class="shared-pile">
      {sides.map((side) => (
        <AtSide key={side.turn} side={side}>
          <Reach side={side} sides={sides} count={counting ? left : null} />
        </AtSide>
      ))}
      {sides.map((side) => (
        <i class="seam" style={{ transform: `rotate(${boundsOf(side, sides)[1]}deg)` }} />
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

/** Gives the angles between which this side is nearer than any other. */
function boundsOf({ turn }: Side, sides: Side[]) {
  const gaps = sides.map((it) => (it.turn - turn + 360) % 360).filter(Boolean);
  return [turn - (360 - Math.max(...gaps)) / 2, turn + Math.min(...gaps) / 2];
}

function sliceBetween([from, to]: number[]) {
  const rim = [0, 1, 2, 3].map((step) => {
    const angle = ((from + ((to - from) * step) / 3) * Math.PI) / 180;
    return `${50 - 100 * Math.sin(angle)}% ${50 + 100 * Math.cos(angle)}%`;
  });
  return `polygon(50% 50%, ${rim})`;
}

/** Says how far a spot lies towards this side, from the middle of the pile. */
function towards({ turnOnScreen }: Side, x: number, y: number) {
  const angle = (turnOnScreen * Math.PI) / 180;
  return y * Math.cos(angle) - x * Math.sin(angle);
}

function Reach({ side, sides, count }: { side: Side; sides: Side[]; count: number | null }) {
  const t = useWords();
  const { moves, getState } = usePlayer();
  const room = usePlayerStore((s) => s.server.room);
  const frozen = usePlayerStore(isFrozen);
  const grab = (at: number) => getState().server.hand && moves.grab(at);
  useKey(useKeys()?.signal, grab);
  const slice = useRef<HTMLButtonElement>(null);
  useLateTap(slice, moves.grabLate, (x, y) =>
    sides.every((other) => towards(other, x, y) <= towards(side, x, y)),
  );
  if (!room?.me) return null;
  const plays = room.phase === "round" ? room.dealt.includes(room.me.id) : !room.sitting_out;
  return (
    <button
      ref={slice}
      class={`reach ${frozen ? "iced" : ""}`}
      style={{ clipPath: sliceBetween(boundsOf(side, sides)), color: colourOf(room.me) }}
      disabled={!plays}
      data-testid="grab"
      data-side={room.you}
      aria-label={`${room.me.name}: ${t(`grab.${room.variant}`)}`}
      {...onTouch(grab)}
    >
      {!!count && <b style={{ transform: `rotate(${side.turn}deg)` }}>{count}</b>}
    </button>
  );
}
