// A heat with too many tables to draw: who leads, what has just happened, and how much is left.
import type { ComponentChildren } from "preact";
import type { Overview } from "../protocol";
import { Sprite } from "../ui/art/sprite.tsx";
import { useWords } from "../ui/use-words.ts";
import { Leaderboard } from "./leaderboard.tsx";
import { MomentShout, useMoments } from "./moments.tsx";
import "./arena.css";

const MOMENTS_SHOWN = 4;
const HERD = 5;
const EACH_MS = 2500;

/** `children` fill the stage until somebody scores. */
export function Arena({
  room,
  overview,
  children,
}: RoomProps & { overview: Overview | null; children: ComponentChildren }) {
  const t = useWords();
  // The room's own few leaders keep the board up while a new heat's overview is on its way.
  const leaders = (overview ?? room).leaders.filter(({ points }) => points > 0);
  const { told } = useMoments(overview?.moments ?? [], EACH_MS);
  const { tables, tables_playing: count } = room;
  return (
    <div class="arena">
      {leaders.length === 0 ? (
        <div class="opening">
          <div class="herd">
            {room.players.slice(0, HERD).map(({ id, pig, coat }) => (
              <Sprite key={id} pig={pig} coat={coat} face="happy" />
            ))}
          </div>
          {children}
        </div>
      ) : (
        <>
          <section class="front">
            <h2>{t("standings.leaders")}</h2>
            <Leaderboard rows={leaders} />
          </section>
          <section class="moments">
            {told.slice(0, MOMENTS_SHOWN).map((moment) => (
              <MomentShout key={moment.deal} moment={moment} />
            ))}
          </section>
        </>
      )}
      <div class="tables-left">
        <p>{t("standings.playing", { count: Math.max(1, count) })}</p>
        <i>
          <i style={{ width: `${100 - (100 * count) / tables}%` }} />
        </i>
      </div>
    </div>
  );
}
