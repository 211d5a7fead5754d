import { t } from "../../core/i18n.js";
import { html } from "../html.js";
import { JOKER_CARD } from "../table/card-names.js";
import { Cards } from "./parts.js";

/** @type {import("./index.js").Twist} */
export const JOKER = {
  Picture: ({ pictures }) =>
    html`<${Cards} cards=${["3S", "3H", "3C", JOKER_CARD]} pictures=${pictures} />`,
  line: () => t("twist.joker.why"),
};
