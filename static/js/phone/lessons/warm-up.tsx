// While people gather, a guest can play a lesson: pass to a four and signal, then notice a signal.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { may } from "../../core/room.ts";
import type { Player, Room } from "../../types";
import { Pig } from "../../ui/art/pig.ts";
import { IconButton } from "../../ui/controls/controls.tsx";
import { raceOf } from "../../ui/table/races.ts";
import { useWords } from "../../ui/use-words.ts";
import { startAnnouncements } from "../announcements.ts";
import { Main } from "../main-part.tsx";
import { AsPlayer, usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { Table } from "../table/table.tsx";
import { SignalLesson } from "./pointer.tsx";
import { rehearse } from "./rehearsal.ts";
import "./warm-up.css";

/** Says whether this guest has ever done the lesson, and tells the room if they have. */
export function useWarmedUp(room: Room) {
  const { send, memory } = usePlayer();
  const done = !!memory.browser.get("warmed-up");
  const untold = done && may(room, "warm_up") && !room.me?.warmed_up;
  useEffect(() => void (untold && send("warm_up")), [untold]);
  return done;
}

/** In the lobby this is the obvious next step for a newcomer. In the menu it is only a button. */
export function WarmUpOffer({ room, inMenu }: RoomProps & { inMenu?: boolean }) {
  const t = useWords();
  const { setScreen, closeSheet } = usePlayer();
  if (!room.me || !room.between_games || !raceOf(room).timed) return null;
  const begin = () => {
    closeSheet();
    setScreen({ lesson: true });
  };
  const button = (
    <button class={`button ${inMenu ? "" : "primary"}`} onClick={begin}>
      {t("lesson.try")}
    </button>
  );
  if (inMenu) return button;
  return (
    <section class="warm-up panel stack">
      <SignalLesson room={room} />
      <p>{t("lesson.why")}</p>
      {button}
    </section>
  );
}

export function WarmUp({ room }: RoomProps) {
  const t = useWords();
  const { setScreen, send, memory } = usePlayer();
  const [ending, setEnding] = useState<{ ms: number | null }>();
  const close = () => setScreen({ lesson: false });
  const done = (ms: number | null) => {
    setEnding({ ms });
    if (ms === null) return;
    memory.browser.set("warmed-up", "1");
    send("warm_up");
  };
  const { me } = room;
  if (!me) return null;
  const verdict = (ms: number | null) => (
    <Main class="columns ending">
      <div class="verdict" role="status">
        <span class="face">
          <Pig pig={me.pig} coat={me.coat} face={ms === null ? "sad" : "happy"} />
        </span>
        <h2>{t(ms === null ? "result.last.you" : "lesson.done")}</h2>
        {ms !== null && <p class="margin">{t("along.time", { time: t.seconds(ms) })}</p>}
        <p class="why">{t("lesson.rule")}</p>
      </div>
      <button class="button primary" onClick={ms === null ? () => setEnding(undefined) : close}>
        {t(ms === null ? "winners.again" : "lesson.back")}
      </button>
    </Main>
  );
  return (
    <>
      <header class="top">
        <div class="where">
          <h1>{t("lesson.title")}</h1>
        </div>
        <IconButton label={t("close")} path="M7 7l10 10M17 7L7 17" act={close} />
      </header>
      {!ending ? (
        <Rehearsal key={room.settings.variant} room={room} me={me} done={done} />
      ) : (
        verdict(ending.ms)
      )}
    </>
  );
}

function Rehearsal({
  room,
  me,
  done,
}: RoomProps & { me: Player; done: (ms: number | null) => void }) {
  const t = useWords();
  const player = usePlayer();
  const [{ understudy, stop }] = useState(() => {
    const { pictures } = player.getState().screen;
    const { parts, stop } = rehearse(t, room, me, pictures, done);
    return { understudy: { ...player, ...parts, rehearsing: true }, stop };
  });
  const [device, keyboard] = [
    usePlayerStore((s) => s.screen.device),
    usePlayerStore((s) => s.screen.keyboard),
  ];
  useLayoutEffect(() => {
    understudy.setScreen({ device });
    if (keyboard) understudy.setScreen({ keyboard: true });
  }, [device, keyboard]);
  useLayoutEffect(() => {
    startAnnouncements(understudy);
    return stop;
  }, []);
  return (
    <AsPlayer player={understudy}>
      <RehearsedTable />
    </AsPlayer>
  );
}

function RehearsedTable() {
  const room = usePlayerStore((s) => s.server.room);
  return room && <Table room={room} />;
}
