// The entry point of the organiser's page: the shared screen, with a bar of controls (rule 33).
import { useEffect } from "../../vendor/hooks.js";
import { stayAwake } from "../awake.js";
import { boot, readBoot } from "../boot.js";
import { connect } from "../connection.js";
import { html } from "../html.js";
import { setLanguage, t, titleWith } from "../i18n.js";
import { guardBack } from "../input/back.js";
import { catchLateTaps } from "../input/late-taps.js";
import { mount } from "../mount.js";
import { adoptToken, forgetRoom, rememberRoom, seatToken } from "../remembered.js";
import { useStore } from "../state/store.js";
import { SharedScreen } from "../tv/screen.js";
import { Controls } from "./controls.js";

function Organiser() {
  const room = useStore((s) => s.server.room);
  const gone = useStore((s) => s.server.link === "gone");
  useStore((s) => s.screen.language);
  useEffect(() => {
    if (gone) forgetRoom(boot.code);
    else if (room?.organiser) rememberRoom(boot.code);
    // This browser has a seat, perhaps taken in another tab, and needs its cards.
    else if (room?.you) location.replace(`${boot.base}/r/${boot.code}`);
  }, [gone, room?.organiser, room?.you]);
  return html`<main class="tv"><${SharedScreen} /></main>
    <${Controls} room=${gone ? null : room} gone=${gone} />`;
}

async function start() {
  readBoot();
  titleWith(() => t("title.screen", { code: boot.code }));
  await setLanguage();
  adoptToken();
  connect(seatToken());
  history.replaceState(history.state, "", location.pathname);
  guardBack();
  catchLateTaps();
  stayAwake();
  mount("#app", html`<${Organiser} />`);
}

start();
