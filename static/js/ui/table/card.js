import { PICTURES, Picture } from "../art/pictures.js";
import { Jester, Suit } from "../art/things.js";
import { html } from "../html.js";
import { JOKER_CARD } from "./card-names.js";
import "./card.css";

/** @param {{card: string, motion?: "dealt" | "arriving" | "leaving", pictures?: boolean, prized?: boolean}} props */
export function Card({ card, motion = "dealt", pictures, prized }) {
  const [rank, suit] = card;
  if (card === JOKER_CARD)
    return html`<span class="card wild ${motion}" aria-hidden="true"><${Jester} /></span>`;
  return html`<span class="card ${pictures ? "picture-card" : `suit-${suit}`} ${motion} ${prized ? "prized" : ""}"
    aria-hidden="true" data-rank=${rank.replace("T", "10")} style=${pictures ? { background: PICTURES[rank].colour } : null}>
    ${pictures ? html`<${Picture} rank=${rank} />` : html`<${Suit} suit=${suit} />`}
  </span>`;
}
