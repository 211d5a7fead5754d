// The strip under the stage. It keeps its height when it is empty, so the table never moves.

import { playerOf } from "../core/room.ts";
import { Sprite } from "../ui/art/sprite.tsx";
import { callouts } from "../ui/results/callouts.ts";
import { News } from "../ui/status/news.tsx";
import "./ticker.css";

export const Ticker = ({ room, children }: RoomProps & { children?: unknown }) => (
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
    <span>{text}</span>
    {note && <b>{note}</b>}
  </p>
);

const MOST_CALLOUTS = 2;

/**
 * Calls out the best of the last result. With `again` they are on show already, and make no entrance.
 */
export const Callouts = ({ room, again }: RoomProps & { again?: boolean }) =>
  (room.result ? callouts(room, room.result) : [])
    .slice(0, MOST_CALLOUTS)
    .map(({ player, text }) => (
      <Shout
        pig={playerOf(room, player)?.pig}
        coat={playerOf(room, player)?.coat}
        text={text}
        again={again}
      />
    ));
