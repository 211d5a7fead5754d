// The line under the hand. Nothing in it may change because someone else signalled (rule 16).
import { useEffect, useState } from "../../vendor/hooks.js";
import { t } from "../catalogue.js";
import { html } from "../html.js";
import { hasSignalled, holdsFour } from "../moves.js";
import { browser } from "../page.js";
import { nameOf, store, useStore } from "../state.js";

const DAWDLE_MS = 3000;

/** The place in `dealt` of whoever has sat longest on a full hand while others wait, or -1. */
function useDawdler() {
  const [dawdler, setDawdler] = useState(-1);
  useEffect(() => {
    /** @type {{passes: number, since: number}[]} */
    const seats = [];
    const timer = setInterval(() => {
      const { table, signalled } = store;
      if (!table) return;
      const now = performance.now();
      table.passes.forEach((passes, i) => {
        if (passes !== seats[i]?.passes || table.held[i] < 4) seats[i] = { passes, since: now };
      });
      const since = Math.min(...seats.map((seat) => seat.since));
      const stuck = now - since > DAWDLE_MS && table.held.some((held) => held < 4);
      // A player who has signalled may stop passing, and naming them would give it away. So would
      // a name that stayed up while that player's cards moved.
      if (signalled.length > 0) setDawdler((i) => (now - seats[i]?.since > DAWDLE_MS ? i : -1));
      else setDawdler(stuck ? seats.findIndex((seat) => seat.since === since) : -1);
    }, 500);
    return () => clearInterval(timer);
  }, []);
  return dawdler;
}

/** @param {import("../types").Room} room */
export const signalOf = ({ settings }) => (settings.race === "table" ? "real" : settings.variant);

/**
 * Taking part in one race teaches one way of signalling.
 * @param {import("../types").Room} room
 */
export const graduate = (room) => browser.set(`learned-${signalOf(room)}`, "1");

/**
 * What a player in their first round needs to know now.
 * @param {import("../types").Store} state
 */
function lesson(state) {
  const { room, table } = state;
  if (!room) return "";
  const signal = signalOf(room);
  if (holdsFour(state)) return `hint.four.${signal}`;
  const passes = table?.passes[room.dealt.indexOf(room.you ?? "")] ?? 0;
  return passes < 2 ? "hint.pass" : `hint.watch.${signal}`;
}

/** @param {RoomProps} props */
export function Hint({ room }) {
  const { keep_passing, variant } = room.settings;
  const dawdler = room.dealt[useDawdler()];
  const [learned] = useState(() => browser.get(`learned-${signalOf(room)}`));
  const advice = useStore((s) => {
    if (s.frozen) return "hint.frozen";
    const bluffs = keep_passing && variant !== "pig" && holdsFour(s) && hasSignalled(s);
    return bluffs ? "hint.hand_on" : learned ? "" : lesson(s);
  });
  const blame = dawdler === room.you ? "hint.slow.you" : "hint.slow.they";
  const text = advice ? t(advice) : dawdler && t(blame, { name: nameOf(room, dawdler) });
  return html`<p class="hint ${advice || dawdler === room.you ? "urgent" : ""}" data-testid="hint">${text}</p>`;
}
