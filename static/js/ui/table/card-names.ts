import type { Translator } from "../../core/translator.ts";

export const JOKER_CARD = "**";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
const SUITS = ["S", "H", "D", "C"] as const;

export function cardName(t: Translator, card: string) {
  const [rank, suit] = [RANKS.find((it) => it === card[0]), SUITS.find((it) => it === card[1])];
  if (!rank || !suit) return t("card.joker");
  if (t.pictures) return t(`pictures.${rank}`);
  return t("card", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) });
}

/** Names all the cards of a rank: "queens". */
export function ranksName(t: Translator, letter: string) {
  const rank = RANKS.find((it) => it === letter);
  return rank ? t(t.pictures ? `pictures.${rank}` : `ranks.${rank}`) : "";
}
