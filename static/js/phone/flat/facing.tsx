// What a flat table says between rounds: one picture in the middle, and its words towards each side.
import type { ComponentChildren } from "preact";
import { playerOf } from "../../core/room.ts";
import type { Result } from "../../types";
import { Pig } from "../../ui/art/pig.ts";
import { callouts } from "../../ui/results/callouts.ts";
import { headline, margin } from "../../ui/results/verdict.tsx";
import { TwistCard, twistInWords } from "../../ui/twists/announce.tsx";
import { useWords } from "../../ui/use-words.ts";
import { usePlayerStore } from "../player/use-player.tsx";
import { AtSide, type Side } from "./side.tsx";
import "./facing.css";

function Facing({
  sides,
  Text,
  children,
}: {
  sides: Side[];
  Text: () => ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="facing">
      <div class="focus">{children}</div>
      {sides.map((side) => (
        <div key={side.turn} class={`towards turned-${side.turn}`} dir="auto">
          <AtSide side={side}>
            <Text />
          </AtSide>
        </div>
      ))}
    </div>
  );
}

export function FlatResult({ room, result, sides }: RoomProps & { result: Result; sides: Side[] }) {
  const loser = playerOf(room, result.loser);
  return (
    <Facing sides={sides} Text={Verdict}>
      <span class="face" data-testid="result">
        <Pig pig={loser?.pig ?? 0} coat={loser?.coat} face="sad" />
      </span>
    </Facing>
  );
}

function Verdict() {
  const t = useWords();
  const room = usePlayerStore((s) => s.server.room);
  if (!room?.result) return null;
  const { result } = room;
  const [callout] = callouts(t, room, result).filter(({ kind }) => kind !== "photo_finish");
  const letters = playerOf(room, result.loser)?.letters;
  return (
    <>
      <h2>
        {headline(t, room, result)} {letters && <b translate={false}>{letters}</b>}
      </h2>
      <p>{margin(t, room, result)}</p>
      {callout && <p class="why">{callout.text}</p>}
    </>
  );
}

/** A new twist is being shown, or a TV is replaying the race. */
export const FlatWait = ({ room, sides }: RoomProps & { sides: Side[] }) => (
  <Facing sides={sides} Text={Awaited}>
    {room.phase === "countdown" && <TwistCard room={room} small />}
  </Facing>
);

function Awaited() {
  const t = useWords();
  const room = usePlayerStore((s) => s.server.room);
  return room?.phase === "countdown" ? <p>{twistInWords(t, room)}</p> : <h2>{t("reveal.look")}</h2>;
}
