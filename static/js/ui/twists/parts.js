// What the twists' pictures are made of. A picture is measured in em.
import { html } from "../html.js";
import { Card } from "../table/card.js";
import "./parts.css";

/** @param {{cards: string[], pictures: boolean, prized?: boolean}} props */
export const Cards = ({ cards, ...look }) =>
  cards.map((card) => html`<span class="twist-card"><${Card} card=${card} ...${look} /></span>`);

/** @param {{children: unknown}} props */
export const Piece = ({ children }) => html`<span class="twist-piece">${children}</span>`;

/** @param {{text: string}} props */
export const Chip = ({ text }) => html`<b class="twist-chip">${text}</b>`;
