import { t } from "../../core/i18n.js";
import { Pig } from "../art/pig.js";
import { html } from "../html.js";
import { VARIANTS } from "../table/variants.js";
import { Chip, Piece } from "./parts.js";

/** @param {import("./index.js").Drawn} drawn */
const variantIn = ({ variant }) => /** @type {keyof typeof VARIANTS} */ (variant);

/** @type {import("./index.js").Twist} */
export const SWITCH = {
  Picture({ drawn, inRound }) {
    const { Prize, Token, signalFace } = VARIANTS[variantIn(drawn)];
    const prize = html`<${Piece}><${Prize} players=${5} signals=${0} deal="" /><//>`;
    // Beside the table, a pig that signals could pass for a real one.
    if (inRound) return prize;
    return html`<${Piece}><${Pig} pig=${0} face=${signalFace} /><//>
      ${Token && html`<${Piece}><${Token} /><//>`}
      <${Chip} text="→" />
      ${prize}`;
  },
  line: (drawn) => t(`goal.${variantIn(drawn)}`),
  example: { variant: "tongue" },
};
