import { t } from "../../core/i18n.js";
import { Pig } from "../art/pig.js";
import { html } from "../html.js";
import { Chip, Piece } from "./parts.js";

/** @type {import("./index.js").Twist} */
export const SCARCE = {
  Picture: () =>
    [1, 2, 4, 6].map(
      (pig, place) => html`<${Piece}>
        <${Pig} pig=${pig} face=${place < 2 ? "happy" : "sad"} />${place < 2 && html`<${Chip} text="+1" />`}
      <//>`,
    ),
  line: () => t("twist.scarce.why"),
};
