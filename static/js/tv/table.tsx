import type { Translator } from "../core/translator.ts";
import type { Room } from "../types";
import { stakesOf } from "../ui/results/callouts.ts";
import { hadFour } from "../ui/results/verdict.tsx";
import { waitText, whoCanAct } from "../ui/status/waits.ts";
import { raceOf } from "../ui/table/races.ts";
import { Ring } from "../ui/table/ring.tsx";
import { useSecondsLeft } from "../ui/use-seconds-left.ts";
import { useWords } from "../ui/use-words.ts";
import { Side } from "./side.tsx";
import { Callouts, Shout, Ticker } from "./ticker.tsx";
import "./table.css";

/**
 * This screen hears of a signal before a slow phone does, so nothing here depends on one: no
 * faces, no spoons, and no naming of a slow player, who may have stopped to touch their nose.
 */
export function Table({ room }: RoomProps) {
  const t = useWords();
  const [title, text] = caption(t, room, useSecondsLeft());
  const who = whoCanAct(t, room);
  const stakes = stakesOf(t, room);
  // A verdict is short, so its callouts stay up until the deal unless something matters more.
  const shouts =
    stakes.length > 0
      ? stakes.map((stake) => <Shout key={stake} text={stake} />)
      : room.phase === "countdown" && <Callouts room={room} again />;
  return (
    <>
      <Side room={room} />
      <section class="stage with-ticker">
        <Ring room={room} signalled={[]}>
          <div class="caption">
            <h2 key={title} class={typeof title === "number" ? "numeral" : ""}>
              {title}
            </h2>
            {text && <p>{text}</p>}
            {who && <small>{who}</small>}
          </div>
        </Ring>
        <Ticker room={room}>{shouts}</Ticker>
      </section>
    </>
  );
}

function caption(t: Translator, room: Room, secondsLeft: number | null): (string | number)[] {
  const { phase, shown } = room;
  if (phase === "paused") return [t("paused"), waitText(t, room)];
  if (shown) return [hadFour(t, room, shown.player, shown.four), t("real.who")];
  if (phase === "round") return [t(raceOf(room).tvCaption)];
  return [secondsLeft ?? t("countdown.waiting"), waitText(t, room) || t("countdown.ready")];
}
