import { useRef, useState } from "../../vendor/hooks.js";
import { Suit } from "../art/things.js";
import { t } from "../catalogue.js";
import { cardName } from "../cues.js";
import { html } from "../html.js";
import { onTouch, useKey } from "../input.js";
import { handOn, holdsFour, myPile, pass, passable } from "../moves.js";
import { play } from "../sound.js";
import { nameOf, store, useStore } from "../state.js";

// A tap this soon after a card arrived was meant for the one before.
const FRESH_MS = 120;
// Taps this close together are one nervous tap, but only for so long.
const BURST_GAP_MS = 200;
const BURST_MS = 700;

/** @param {RoomProps} props */
export function Hand({ room }) {
  const hand = useStore((s) => s.hand);
  const { dealt, you } = room;
  const neighbour = (/** @type {number} */ by) => ({
    name: nameOf(room, dealt.at((dealt.indexOf(you ?? "") + by) % dealt.length) ?? ""),
  });
  return html`
    <p class="neighbours">
      <span>${t("hand.to", neighbour(1))}</span>
      <span>${t("hand.from", neighbour(-1))}</span>
      <${Waiting} />
    </p>
    <div class="hand ${holdsFour(store) ? "four" : ""}" role="group" aria-label=${t("hand")}>
      ${[0, 1, 2, 3].map((slot) => html`<${Slot} slot=${slot} card=${hand?.cards[slot]} />`)}
    </div>`;
}

function Waiting() {
  const count = useStore(myPile);
  return html`<b class="count" role="img" aria-label=${t("hand.pile", { count })}>${count}</b>`;
}

/** @param {{card: string, motion: string}} props */
function Card({ card, motion }) {
  if (!card) return html`<span class="card back ${motion}" />`;
  return html`<span class="card suit-${card[1]} ${motion}" aria-hidden="true" data-rank=${card[0].replace("T", "10")}>
    <${Suit} suit=${card[1]} />
  </span>`;
}

/** @param {{slot: number, card?: string | null}} props */
function Slot({ slot, card }) {
  const [gone, setGone] = useState({ card: "", at: -Infinity });
  const seen = useRef({ card, arrivedAt: 0, tappedAt: 0 }).current;
  if (card !== seen.card) Object.assign(seen, { card, arrivedAt: performance.now() });

  const tap = (/** @type {Event} */ { timeStamp: at }) => {
    const burst = at - seen.tappedAt < BURST_GAP_MS && at - gone.at < BURST_MS;
    seen.tappedAt = at;
    const what = passable(store);
    if (!card || !what || burst || at - seen.arrivedAt < FRESH_MS) return;
    if (what === "pile" && myPile(store) === 0) return;
    if (what === "pile") handOn();
    else pass(slot);
    setGone({ card: what === "pile" ? "" : card, at });
    play("pass");
  };
  useKey(`${slot + 1}`, tap);

  return html`<button class="slot" aria-keyshortcuts=${slot + 1} ...${onTouch(tap)}
    aria-label=${card ? cardName(card) : t("hand.empty")}
    data-testid=${card ? "card" : null} data-card=${card}>
    ${card && html`<${Card} key=${card} card=${card} motion=${gone.at < 0 ? "dealt" : "arriving"} />`}
    ${gone.at > 0 && html`<${Card} key=${gone.at} card=${gone.card} motion="leaving" />`}
  </button>`;
}
