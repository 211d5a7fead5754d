import { PICTURES, Picture } from "../art/pictures.js";
import { Suit } from "../art/things.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { usePictures } from "../show/picture-cards.js";

/** @import { CardRank, Suit as SuitCode } from "../types" */

/** @param {string} card */
export function cardName(card) {
  const [rank, suit] = /** @type {[CardRank, SuitCode]} */ ([...card]);
  return t("card", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) });
}

/**
 * Names all the cards of a rank: "queens".
 * @param {string} rank
 */
export const ranksName = (rank) => t(`ranks.${/** @type {CardRank} */ (rank)}`);

/** @param {{card: string, motion: "dealt" | "arriving" | "leaving"}} props */
export function Card({ card, motion }) {
  const [rank, suit] = card;
  const pictures = usePictures();
  return html`<span class="card ${pictures ? "picture-card" : `suit-${suit}`} ${motion}" aria-hidden="true"
    data-rank=${rank.replace("T", "10")} style=${pictures ? { background: PICTURES[rank].colour } : null}>
    ${pictures ? html`<${Picture} rank=${rank} />` : html`<${Suit} suit=${suit} />`}
  </span>`;
}
