import { t } from "../../core/i18n.js";

/** @import { CardRank, Suit as SuitCode } from "../../types" */

export const JOKER_CARD = "**";

/** @param {string} card */
export function cardName(card) {
  if (card === JOKER_CARD) return t("card.joker");
  const [rank, suit] = /** @type {[CardRank, SuitCode]} */ ([...card]);
  return t("card", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) });
}

/**
 * Names all the cards of a rank: "queens".
 * @param {string} rank
 */
export const ranksName = (rank) => t(`ranks.${/** @type {CardRank} */ (rank)}`);
