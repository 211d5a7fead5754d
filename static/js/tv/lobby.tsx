import type { Face } from "../protocol";
import { Sprite } from "../ui/art/sprite.tsx";
import { Name } from "../ui/people/portrait.tsx";
import { News } from "../ui/status/news.tsx";
import { waitText } from "../ui/status/waits.ts";
import { Emblem } from "../ui/teams/emblem.tsx";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { Demo } from "./demo.tsx";
import { useFit } from "./fit.ts";
import { Side } from "./side.tsx";
import "./lobby.css";

// A guest's shape depends on where their name is. In a crowd, beside the pig leaves it larger.
const BELOW = 1.45;
const BESIDE = 4.8;

export function Lobby({ room }: RoomProps) {
  const t = useWords();
  // Of a crowd, the screen shows those who came last, who are the ones looking for their names.
  const people = useStore((s) => s.server.overview)?.newest ?? [];
  const crowd = room.people > room.players.length && people.length > room.players.length;
  const enough = room.players_needed === 0;
  const warm = room.warmed_up > 0 && t("lesson.count", { count: room.warmed_up });
  return (
    <>
      <Side room={room} />
      <section class={`stage gathering ${crowd ? "thronged" : ""}`}>
        <Demo room={room} />
        <Throng
          people={crowd ? people : room.players}
          chairs={room.players_needed}
          aspect={crowd ? BESIDE : BELOW}
        />
        <div>
          <p role="status">
            {enough && <b>{t("lobby.minutes", { count: room.people, minutes: room.minutes })}</b>}
            <small class="clamped">
              {[warm, enough ? waitText(t, room) : t("lobby.few")].filter(Boolean).join(" · ")}
            </small>
          </p>
          <News room={room} />
        </div>
      </section>
    </>
  );
}

function Throng({ people, chairs, aspect }: { people: Face[]; chairs: number; aspect: number }) {
  const { box, style } = useFit(people.length + chairs, aspect);
  // Guests are listed in batches, so the delay spreads each batch out like popcorn.
  const guests = people.map(({ id, name, pig, coat, away, warmed_up, team }, i) => (
    <li
      key={id}
      class={away ? "away" : ""}
      style={{ animationDelay: `${(i * 170) % 800}ms` }}
      data-testid="seat"
      data-player={id}
      data-signalled="false"
    >
      <Sprite pig={pig} coat={coat} face={warmed_up ? "happy" : "rest"} />
      {team !== null && <Emblem team={team} />}
      <span class="label">
        <Name name={name} />
      </span>
    </li>
  ));
  const empty = Array.from({ length: chairs }, () => (
    <li aria-hidden="true">
      <span class="face chair">?</span>
    </li>
  ));
  return (
    <div class="fitted" ref={box}>
      <ul class="throng" style={style}>
        {guests}
        {empty}
      </ul>
    </div>
  );
}
