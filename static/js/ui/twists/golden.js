import { t } from "../../core/i18n.js";
import { html } from "../html.js";
import { ranksName } from "../table/card-names.js";
import { Cards, Chip } from "./parts.js";

/** @type {import("./index.js").Twist} */
export const GOLDEN = {
  Picture: ({ drawn: { rank }, pictures }) =>
    html`<${Cards} cards=${[..."SHDC"].map((suit) => rank + suit)} pictures=${pictures} prized /><${Chip} text="×2" />`,
  line: ({ rank }) => t("twist.golden.why", { ranks: ranksName(rank) }),
  example: { rank: "A" },
  prizes: ({ rank }, card) => card[0] === rank,
};
