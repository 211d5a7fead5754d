import { PICTURES, Picture } from "../art/pictures.js";
import { Suit } from "../art/things.js";
import { html } from "../html.js";
import { useStore } from "../use-player.js";
import "./card.css";

/** @param {{card: string, motion: "dealt" | "arriving" | "leaving"}} props */
export function Card({ card, motion }) {
  const [rank, suit] = card;
  const pictures = useStore((s) => s.screen.pictures);
  return html`<span class="card ${pictures ? "picture-card" : `suit-${suit}`} ${motion}" aria-hidden="true"
    data-rank=${rank.replace("T", "10")} style=${pictures ? { background: PICTURES[rank].colour } : null}>
    ${pictures ? html`<${Picture} rank=${rank} />` : html`<${Suit} suit=${suit} />`}
  </span>`;
}
