// What a flat table says between rounds: one picture in the middle, and its words towards each side.
import type { ComponentChildren } from "preact";
import { playerOf } from "../../core/room.ts";
import type { Result, Room } from "../../types";
import { Pig } from "../../ui/art/pig.ts";
import { callouts } from "../../ui/results/callouts.ts";
import { headline, margin } from "../../ui/results/verdict.tsx";
import { withShortNames } from "../../ui/short-names.ts";
import { TwistCard } from "../../ui/twists/announce.tsx";
import { twistOf } from "../../ui/twists/index.ts";
import { useWords } from "../../ui/use-words.ts";
import { usePlayerStore } from "../player/use-player.tsx";
import { useLoss } from "../results/result.tsx";
import { AtSide, type Side } from "./side.tsx";
import "./facing.css";

// A side's words have half of the table's width. This many Ws hold most names of twice the length.
const WIDEST_NAME = 7;

type Words = (room: Room) => ComponentChildren;

/** `words` is given the room as each side's own player sees it. */
function Facing({
  sides,
  words,
  children,
}: {
  sides: Side[];
  words: Words;
  children: ComponentChildren;
}) {
  return (
    <div class="facing">
      <div class="focus">{children}</div>
      {sides.map((side) => (
        <AtSide key={side.turn} side={side}>
          <Towards turn={side.turn} words={words} />
        </AtSide>
      ))}
    </div>
  );
}

function Towards({ turn, words }: { turn: number; words: Words }) {
  const { language, direction } = useWords();
  const room = usePlayerStore((s) => s.server.room);
  return (
    <div
      class="towards"
      style={{ "--turn": `${turn}deg` }}
      lang={language}
      dir={direction === "rtl" ? "rtl" : "ltr"}
    >
      {room && words(room)}
    </div>
  );
}

export function FlatResult({ room, result, sides }: RoomProps & { result: Result; sides: Side[] }) {
  const loser = playerOf(room, result.loser);
  return (
    <Facing sides={sides} words={(own) => own.result && <Verdict room={own} result={own.result} />}>
      <span class="face" data-testid="result">
        <Pig pig={loser?.pig ?? 0} coat={loser?.coat} face="sad" />
      </span>
    </Facing>
  );
}

function Verdict({ room, result }: RoomProps & { result: Result }) {
  const t = withShortNames(useWords(), WIDEST_NAME);
  const { told } = useLoss(room, result);
  const [callout] = callouts(t, room, result).filter(({ kind }) => kind !== "photo_finish");
  const letters = playerOf(room, result.loser)?.letters;
  return (
    <>
      <h2>
        {headline(t, room, result)} {letters && <b translate={false}>{letters}</b>}
      </h2>
      <p>{margin(t, room, told)}</p>
      {callout && <p class="why">{callout.text}</p>}
    </>
  );
}

/** A new twist is being shown, or a TV is replaying the race. */
export const FlatWait = ({ room, sides }: RoomProps & { sides: Side[] }) => (
  <Facing sides={sides} words={(own) => <Awaited room={own} />}>
    {room.phase === "countdown" && <TwistCard room={room} />}
  </Facing>
);

function Awaited({ room }: RoomProps) {
  const t = useWords();
  const twist = room.phase === "countdown" && twistOf(room);
  return (
    <>
      <h2>{t(twist ? `twist.${twist.name}` : "reveal.look")}</h2>
      {twist && <p>{twist.sentence(t, twist.drawn)}</p>}
    </>
  );
}
