// While people gather, a guest can play a lesson: pass to a four and signal, then notice a signal.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { seconds, speakAs, t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { Pig } from "../../ui/art/pig.js";
import { IconButton } from "../../ui/controls/controls.js";
import { html } from "../../ui/html.js";
import { raceOf } from "../../ui/table/races.js";
import { PlayerContext, usePlayer, useStore } from "../../ui/use-player.js";
import { startAnnouncements } from "../announcements.js";
import { Main } from "../main-part.js";
import { Table } from "../table/table.js";
import { SignalLesson } from "./pointer.js";
import { rehearse } from "./rehearsal.js";
import "./warm-up.css";

/**
 * Offers the lesson in the lobby. It is the obvious next step for a guest who has not done it.
 * @param {RoomProps} props
 */
export function WarmUpOffer({ room }) {
  const { dispatch, send, memory } = usePlayer();
  const done = !!memory.browser.get("warmed-up");
  const untold = done && may(room, "warm_up") && !room.me?.warmed_up;
  useEffect(() => void (untold && send("warm_up")), [untold]);
  if (!room.me || !raceOf(room).timed) return null;
  const begin = () => dispatch({ type: "lesson_set", lesson: true });
  if (done || room.is_host) {
    return html`<button class="button" onClick=${begin}>${t("lesson.try")}</button>`;
  }
  return html`<section class="warm-up panel stack">
    <${SignalLesson} room=${room} />
    <p>${t("lesson.why")}</p>
    <button class="button primary" onClick=${begin}>${t("lesson.try")}</button>
  </section>`;
}

/** @param {RoomProps} props */
export function WarmUp({ room }) {
  const { dispatch, send, memory } = usePlayer();
  const [noticedIn, setNoticedIn] = useState(/** @type {number | null} */ (null));
  const close = () => dispatch({ type: "lesson_set", lesson: false });
  const done = (/** @type {number} */ ms) => {
    memory.browser.set("warmed-up", "1");
    send("warm_up");
    setNoticedIn(ms);
  };
  const cheer = (/** @type {number} */ ms) => html`<${Main} class="columns ending">
    <div class="verdict" role="status">
      <span class="face"><${Pig} pig=${room.me?.pig} coat=${room.me?.coat} face="happy" /></span>
      <h2>${t("lesson.done")}</h2>
      <p class="margin">${t("along.time", { time: seconds(ms) })}</p>
    </div>
    <button class="button primary" onClick=${close}>${t("lesson.back")}</button>
  <//>`;
  return html`<header class="top">
      <div class="where"><h1>${t("lesson.title")}</h1></div>
      <${IconButton} label=${t("close")} path="M7 7l10 10M17 7L7 17" act=${close} />
    </header>
    ${noticedIn === null ? html`<${Rehearsal} key=${room.settings.variant} room=${room} done=${done} />` : cheer(noticedIn)}`;
}

/** @param {RoomProps & {done: (ms: number) => void}} props */
function Rehearsal({ room, done }) {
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
  return html`<${PlayerContext.Provider} value=${understudy}><${RehearsedTable} /><//>`;
}

function RehearsedTable() {
  return html`<${Table} room=${useStore((s) => s.server.room)} />`;
}
