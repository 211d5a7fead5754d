// While people gather, a guest can play a lesson: pass to a four and signal, then notice a signal.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { seconds, speakAs, t } from "../../core/i18n.ts";
import { may } from "../../core/room.ts";
import { Pig } from "../../ui/art/pig.ts";
import { IconButton } from "../../ui/controls/controls.tsx";
import { raceOf } from "../../ui/table/races.ts";
import { PlayerContext, usePlayer, useStore } from "../../ui/use-player.ts";
import { startAnnouncements } from "../announcements.ts";
import { Main } from "../main-part.tsx";
import { Table } from "../table/table.tsx";
import { SignalLesson } from "./pointer.tsx";
import { rehearse } from "./rehearsal.ts";
import "./warm-up.css";

/**
 * Offers the lesson in the lobby. It is the obvious next step for a guest who has not done it.
 */
export function WarmUpOffer({ room }: RoomProps) {
  const { dispatch, send, memory } = usePlayer();
  const done = !!memory.browser.get("warmed-up");
  const untold = done && may(room, "warm_up") && !room.me?.warmed_up;
  useEffect(() => void (untold && send("warm_up")), [untold]);
  if (!room.me || !raceOf(room).timed) return null;
  const begin = () => dispatch({ type: "lesson_set", lesson: true });
  if (done || room.is_host) {
    return (
      <button class="button" onClick={begin}>
        {t("lesson.try")}
      </button>
    );
  }
  return (
    <section class="warm-up panel stack">
      <SignalLesson room={room} />
      <p>{t("lesson.why")}</p>
      <button class="button primary" onClick={begin}>
        {t("lesson.try")}
      </button>
    </section>
  );
}

export function WarmUp({ room }: RoomProps) {
  const { dispatch, send, memory } = usePlayer();
  const [noticedIn, setNoticedIn] = useState<number | null>(null);
  const close = () => dispatch({ type: "lesson_set", lesson: false });
  const done = (ms: number) => {
    memory.browser.set("warmed-up", "1");
    send("warm_up");
    setNoticedIn(ms);
  };
  const cheer = (ms: number) => (
    <Main class="columns ending">
      <div class="verdict" role="status">
        <span class="face">
          <Pig pig={room.me?.pig} coat={room.me?.coat} face="happy" />
        </span>
        <h2>{t("lesson.done")}</h2>
        <p class="margin">{t("along.time", { time: seconds(ms) })}</p>
      </div>
      <button class="button primary" onClick={close}>
        {t("lesson.back")}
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
      {noticedIn === null ? (
        <Rehearsal key={room.settings.variant} room={room} done={done} />
      ) : (
        cheer(noticedIn)
      )}
    </>
  );
}

function Rehearsal({ room, done }: RoomProps & { done: (ms: number) => void }) {
  const player = usePlayer();
  const [{ understudy, stop }] = useState(() => {
    const { pictures } = player.getState().screen;
    const { parts, stop } = rehearse(room, pictures, done);
    return { understudy: { ...player, ...parts, hook: () => null, rehearsing: true }, stop };
  });
  const [device, keyboard] = [useStore((s) => s.screen.device), useStore((s) => s.screen.keyboard)];
  useLayoutEffect(() => {
    understudy.dispatch({ type: "device_changed", device });
    if (keyboard) understudy.dispatch({ type: "keyboard_seen" });
  }, [device, keyboard]);
  useLayoutEffect(() => {
    understudy.subscribe(() => speakAs(player.tongue));
    startAnnouncements(understudy);
    return stop;
  }, []);
  return (
    <PlayerContext.Provider value={understudy}>
      <RehearsedTable />
    </PlayerContext.Provider>
  );
}

function RehearsedTable() {
  return <Table room={useStore((s) => s.server.room)} />;
}
