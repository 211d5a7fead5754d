// During a game, a stray Back or edge swipe uses up a spare history entry and leaves the page alone.

/** @param {"by-touch" | "by-script"} spare */
const pushSpare = (spare) => history.pushState({ ...history.state, spare }, "");

/** @param {import("../../core/player.js").LocalPlayer} player */
export function guardBack({ getState, subscribe, dispatch, closeSheet }) {
  function inGame() {
    const { room } = getState().server;
    return !!room && (!!room.you || room.organiser) && !room.between_games;
  }
  function ensureSpare() {
    if (inGame() && !history.state?.spare) pushSpare("by-script");
  }
  // WebKit's Back skips an entry unless it was pushed within a touch. A guest may touch nothing
  // between joining and being dealt in, so every touch on this page makes sure of one.
  const touched = () => history.state?.spare !== "by-touch" && pushSpare("by-touch");
  addEventListener("click", touched, true);
  addEventListener("keyup", touched, true);
  subscribe(({ server }, before) => server.room !== before.server.room && ensureSpare());
  addEventListener("popstate", () => {
    const { sheet, lesson } = getState().screen;
    closeSheet();
    dispatch({ type: "lesson_set", lesson: false });
    if (inGame() || sheet || lesson) ensureSpare();
    // Outside a game, Back means what it says, so it carries on past the spare entries.
    else if (history.state?.spare !== "by-touch" && !location.hash) history.back();
  });
}
