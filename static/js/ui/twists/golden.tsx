import { ranksName } from "../table/card-names.ts";
import type { Twist } from "./index.ts";
import { Cards, Chip } from "./parts.tsx";

export const GOLDEN: Twist = {
  Picture: ({ drawn: { rank }, pictures }) => (
    <>
      <Cards cards={[..."SHDC"].map((suit) => rank + suit)} pictures={pictures} prized />
      <Chip text="×2" />
    </>
  ),
  sentence: (t, { rank }) => t("twist.golden.why", { ranks: ranksName(t, rank) }),
  example: { rank: "A" },
  prizes: ({ rank }, card) => card[0] === rank,
};
