// During a game, a stray Back or edge swipe uses up a spare history entry and leaves the page alone.
import type { Viewer } from "../viewer.ts";

const pushSpare = (spare: "by-touch" | "by-script") =>
  history.pushState({ ...history.state, spare }, "");

/**
 * Returns a function that must be given each player.
 * `players` lists those who are on the screen now.
 * `closeOthers` closes whatever else Back should, and says whether there was anything.
 */
export function guardBack<Its extends Viewer>(
  players: () => Its[],
  closeOthers?: (viewer: Its) => boolean,
) {
  const inGame = () =>
    players().some(({ getState }) => {
      const { room } = getState().server;
      return !!room && (!!room.you || room.organiser) && !room.between_games;
    });
  function ensureSpare() {
    if (inGame() && !history.state?.spare) pushSpare("by-script");
  }
  // WebKit's Back skips an entry unless it was pushed within a touch. A guest may touch nothing
  // between joining and being dealt in, so every touch on this page makes sure of one.
  const touched = () => history.state?.spare !== "by-touch" && pushSpare("by-touch");
  addEventListener("click", touched, true);
  addEventListener("keyup", touched, true);
  addEventListener("popstate", () => {
    const open = players().filter((it) => closeOthers?.(it) || it.getState().sheet);
    for (const { closeSheet } of open) closeSheet();
    if (inGame() || open.length > 0) ensureSpare();
    // Outside a game, Back means what it says, so it carries on past the spare entries.
    else if (history.state?.spare !== "by-touch" && !location.hash) history.back();
  });
  return ({ subscribe }: Viewer) =>
    subscribe(({ server }, before) => server.room !== before.server.room && ensureSpare());
}
