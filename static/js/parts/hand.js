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
  return html`<span class="card suit-${card[1]} ${motion}" aria-hidden="true" data-rank=${card[0].replace("T", "10")}>
    <${Suit} suit=${card[1]} />
  </span>`;
}

/** @param {{slot: number, card?: string | null}} props */
function Slot({ slot, card }) {
  const [handedOn, setHandedOn] = useState(0);
  const past = useRef({
    card,
    arrivedAt: 0,
    tappedAt: -Infinity,
    passedAt: -Infinity,
    gone: "",
    departures: 0,
  }).current;
  if (card !== past.card) {
    if (past.card) Object.assign(past, { gone: past.card, departures: past.departures + 1 });
    past.card = card;
    past.arrivedAt = performance.now();
  }

  const tap = (/** @type {Event} */ { timeStamp: at }) => {
    const burst = at - past.tappedAt < BURST_GAP_MS && at - past.passedAt < BURST_MS;
    past.tappedAt = at;
    const what = passable(store);
    if (!what || burst || at - past.arrivedAt < FRESH_MS) return;
    if (what === "pile" && myPile(store) === 0) return;
    past.passedAt = at;
    play("pass");
    if (what === "card") return pass(slot);
    handOn();
    setHandedOn(handedOn + 1);
  };
  useKey(`${slot + 1}`, tap);

  return html`<button class="slot" aria-keyshortcuts=${slot + 1} ...${onTouch(tap)}
    aria-label=${card ? cardName(card) : t("hand.empty")}
    data-testid=${card ? "card" : null} data-card=${card}>
    ${card && html`<${Card} key=${card} card=${card} motion=${past.gone ? "arriving" : "dealt"} />`}
    ${past.gone && html`<${Card} key=${past.departures} card=${past.gone} motion="leaving" />`}
    ${handedOn > 0 && html`<span key=${-handedOn} class="card back leaving" />`}
  </button>`;
}
