import { t } from "../../core/i18n.ts";
import type { CardRank, Suit as SuitCode } from "../../types";

export const JOKER_CARD = "**";

export function cardName(card: string) {
  if (card === JOKER_CARD) return t("card.joker");
  const [rank, suit] = [...card] as [CardRank, SuitCode];
  return t("card", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) });
}

/** Names all the cards of a rank: "queens". */
export const ranksName = (rank: string) => t(`ranks.${rank as CardRank}`);
