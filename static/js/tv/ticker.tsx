// The strip under the stage. It keeps its height when it is empty, so the table never moves.

import type { ComponentChildren } from "preact";
import { playerOf } from "../core/room.ts";
import { Sprite } from "../ui/art/sprite.tsx";
import { callouts } from "../ui/results/callouts.ts";
import { News } from "../ui/status/news.tsx";
import { useWords } from "../ui/use-words.ts";
import "./ticker.css";

export const Ticker = ({ room, children }: RoomProps & { children?: ComponentChildren }) => (
  <div class="ticker">
    <div class="shouts">{children}</div>
    <News room={room} toTheHall />
  </div>
);

export const Shout = ({
  pig,
  coat,
  text,
  note,
  again,
}: {
  pig?: number;
  coat?: number;
  text: string;
  note?: string;
  again?: boolean;
}) => (
  <p class={`shout ${again ? "again" : ""}`}>
    {pig !== undefined && <Sprite pig={pig} coat={coat} face="happy" />}
    <span class="clamped">{text}</span>
    {note && <b>{note}</b>}
  </p>
);

const MOST_CALLOUTS = 2;

/**
 * Calls out the best of the last result. With `again` they are on show already, and make no entrance.
 */
export function Callouts({ room, again }: RoomProps & { again?: boolean }) {
  const t = useWords();
  return (room.result ? callouts(t, room, room.result) : [])
    .slice(0, MOST_CALLOUTS)
    .map(({ player, text }) => (
      <Shout
        pig={playerOf(room, player)?.pig}
        coat={playerOf(room, player)?.coat}
        text={text}
        again={again}
      />
    ));
}
