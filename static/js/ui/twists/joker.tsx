import { JOKER_CARD } from "../table/card-names.ts";
import type { Twist } from "./index.ts";
import { Cards } from "./parts.tsx";

export const JOKER: Twist = {
  Picture: ({ pictures }) => <Cards cards={["3S", "3H", "3C", JOKER_CARD]} pictures={pictures} />,
  sentence: (t) => t("twist.joker.why"),
};
