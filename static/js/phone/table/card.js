import { PICTURES, Picture } from "../../ui/art/pictures.js";
import { Suit } from "../../ui/art/things.js";
import { html } from "../../ui/html.js";
import { usePictures } from "./picture-cards.js";
import "./card.css";

/** @param {{card: string, motion: "dealt" | "arriving" | "leaving"}} props */
export function Card({ card, motion }) {
  const [rank, suit] = card;
  const pictures = usePictures();
  return html`<span class="card ${pictures ? "picture-card" : `suit-${suit}`} ${motion}" aria-hidden="true"
    data-rank=${rank.replace("T", "10")} style=${pictures ? { background: PICTURES[rank].colour } : null}>
    ${pictures ? html`<${Picture} rank=${rank} />` : html`<${Suit} suit=${suit} />`}
  </span>`;
}
