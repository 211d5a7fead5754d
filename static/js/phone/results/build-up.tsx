// The moment before a loser or a champion is named. Nothing here depends on who that is.

import { playersOf } from "../../core/room.ts";
import { Pig } from "../../ui/art/pig.ts";
import { useWords } from "../../ui/use-words.ts";
import { Main } from "../main-part.tsx";
import "./build-up.css";

export function BuildUp({ room }: RoomProps) {
  const t = useWords();
  return (
    <Suspense
      testId="build-up"
      room={room}
      title={t("reveal.who")}
      suspects={playersOf(room, room.dealt)}
    />
  );
}

export function Suspense({
  room,
  testId,
  title,
  suspects = room.me ? [room.me] : [],
}: RoomProps & { testId: string; title: string; suspects?: { pig: number; coat: number }[] }) {
  const t = useWords();
  const faces = suspects.map(({ pig, coat }, i) => (
    <span class="face" style={{ animationDelay: `${(-i * 370) % 900}ms` }}>
      <Pig pig={pig} coat={coat} />
    </span>
  ));
  return (
    <Main class="build-up" data-testid={testId}>
      <div class="suspects">{faces}</div>
      <h2>{title}</h2>
      {room.screen && <p>{t("reveal.look")}</p>}
    </Main>
  );
}
