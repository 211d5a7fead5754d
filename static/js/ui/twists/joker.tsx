import { t } from "../../core/i18n.ts";
import { JOKER_CARD } from "../table/card-names.ts";
import type { Twist } from "./index.ts";
import { Cards } from "./parts.tsx";

export const JOKER: Twist = {
  Picture: ({ pictures }) => <Cards cards={["3S", "3H", "3C", JOKER_CARD]} pictures={pictures} />,
  line: () => t("twist.joker.why"),
};
