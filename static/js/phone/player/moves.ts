// What a player can do in a round. Each move shows at once, and the server's word corrects it.
import type { Connection } from "../../core/connection.ts";
import type { Store } from "../../core/store.ts";
import type { ReactionClock } from "./reaction-clock.ts";
import { holdsFour, isFrozen, isRacing } from "./round.ts";
import type { PlayerAction, PlayerState } from "./state.ts";

export type Sender = Pick<Connection, "ask" | "send" | "tell">;

export function createMoves(
  { dispatch, getState }: Store<PlayerState, PlayerAction>,
  { ask, send, tell }: Sender,
  { reactionMs }: ReactionClock,
) {
  const currentDeal = () => getState().server.room?.deal ?? "";
  let racedIn = "";

  /** The server answers a pass with the hand, whether it takes it or not. */
  function pass(card: string) {
    if (tell("pass", { deal: currentDeal(), card })) dispatch({ type: "pass_sent", card });
  }

  /** Someone who keeps a four passes the oldest card of their pile instead. */
  function passFromPile() {
    dispatch({ type: "pile_pass_sent" });
    tell("pass", { deal: currentDeal(), card: null });
  }

  const feint = () => tell("feint", { deal: currentDeal() });

  async function haunt(player: string) {
    const deal = currentDeal();
    const { ok, error } = await send("feint", { deal, player });
    // The page learns only like this that the round's one go has been used in another tab.
    if (deal === currentDeal() && (ok || error === "rate_limited"))
      dispatch({ type: "haunted", player: ok ? player : "" });
  }

  const showFour = () => ask("show_four", { deal: currentDeal() });

  async function grab(touchedAt: number) {
    const state = getState();
    const { link, signalled, room } = state.server;
    // A grab that is still unanswered when somebody else signals may have been lost.
    const stands = isRacing(state)
      ? signalled.includes(room?.you ?? "") || racedIn === currentDeal()
      : state.guesses.grab?.pending;
    if (link !== "online" || stands) return;
    if (isRacing(state) && !isFrozen(state)) racedIn = currentDeal();
    const deal = currentDeal();
    const ms = reactionMs(deal, touchedAt);
    const answered = send("grab", { deal, reaction_ms: ms });
    // A grab with no signal and no four is false, and must not look as if it had worked.
    if (!isRacing(state) && !holdsFour(state)) return;
    dispatch({ type: "grab_sent", ms });
    // A grab can be taken and still not count, if the server had already frozen this player.
    await answered;
    racedIn = "";
    dispatch({ type: "grab_answered", deal });
  }

  function grabLate(touchedAt: number) {
    const ms = reactionMs(currentDeal(), touchedAt);
    if (ms > 0 && getState().server.room?.result) dispatch({ type: "tapped_late", ms });
  }

  /** Someone who is only watching can race too. Their tap never leaves the phone. */
  function tapAlong(touchedAt: number) {
    dispatch({ type: "watcher_tapped", ms: reactionMs(currentDeal(), touchedAt) });
  }

  return { pass, passFromPile, feint, haunt, showFour, grab, grabLate, tapAlong };
}
