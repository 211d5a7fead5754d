// The entry point of the room page, which is what a guest's phone shows.
import { useEffect, useLayoutEffect, useState } from "../vendor/hooks.js";
import { stayAwake } from "./awake.js";
import { boot, readBoot } from "./boot.js";
import { connect } from "./connection.js";
import { html } from "./html.js";
import { setLanguage, t, titleWith } from "./i18n.js";
import { guardBack } from "./input/back.js";
import { useScreenFocus } from "./input/focus.js";
import { catchLateTaps } from "./input/late-taps.js";
import { loadGame, reloadOnce } from "./load-game.js";
import { mount } from "./mount.js";
import { seatToken } from "./remembered.js";
import { Join, Loading } from "./screens/join.js";
import { Shut } from "./screens/shut.js";
import { belongsElsewhere, setUpSeat } from "./seat.js";
import { screenName } from "./state/room.js";
import { useStore } from "./state/store.js";

function App() {
  const room = useStore((s) => s.server.room);
  const screen = useStore(screenName);
  useStore((s) => s.screen.language);
  const [game, setGame] = useState(/** @type {Awaited<ReturnType<loadGame>>=} */ (undefined));
  const [gaveUp, setGaveUp] = useState(false);
  useEffect(() => void loadGame().then(setGame), []);

  const inside = screen !== "join" && screen !== "shut";
  useLayoutEffect(() => {
    // The reload waits until now so that it cannot lose a name that is being typed.
    if (inside && game === null) setGaveUp(!reloadOnce());
  }, [inside, game]);
  useScreenFocus(inside && !game ? "loading" : screen, room?.phase === "round");

  if (belongsElsewhere(room)) return html`<${Loading} />`;
  if (!inside) return html`<${screen === "join" ? Join : Shut} room=${room} />`;
  if (!game) return html`<${Loading} /><${Stuck} failed=${gaveUp} />`;
  return html`<${game.Game} room=${room} screen=${screen} />`;
}

/**
 * The watchdog's notice, for the scripts that come later. Unless they have failed, it waits a while.
 * @param {{failed: boolean}} props
 */
const Stuck = ({ failed }) => html`<div class="stuck ${failed ? "failed" : ""}" role="alert">
  <p><b>${t("stuck.failed")}</b>${t("stuck.failed.why")}</p>
  <a href="">${t("stuck.reload")}</a>
</div>`;

async function start() {
  readBoot();
  titleWith(() => t("invite.title", { code: boot.code }));
  await setLanguage();
  setUpSeat();
  connect(seatToken());
  // People share what is in the address bar, and it must not carry a name or a language.
  history.replaceState(history.state, "", location.pathname);
  guardBack();
  catchLateTaps();
  stayAwake();
  mount("#app", html`<${App} />`);
}

start();
