import { keysOf } from "../../core/keys-of.ts";
import { Pig } from "../art/pig.ts";
import { VARIANTS } from "../table/variants.tsx";
import type { Drawn, Twist } from "./index.ts";
import { Chip, Piece } from "./parts.tsx";

const variantIn = ({ variant }: Drawn) => keysOf(VARIANTS).find((it) => it === variant) ?? "spoons";

export const SWITCH: Twist = {
  Picture({ drawn, inRound }) {
    const { Prize, Token, signalFace } = VARIANTS[variantIn(drawn)];
    const prize = (
      <Piece>
        <Prize players={5} signals={0} deal="" />
      </Piece>
    );
    // Beside the table, a pig that signals could pass for a real one.
    if (inRound) return prize;
    return (
      <>
        <Piece>
          <Pig pig={0} face={signalFace} />
        </Piece>
        {Token && (
          <Piece>
            <Token />
          </Piece>
        )}
        <Chip text="→" />
        {prize}
      </>
    );
  },
  sentence: (t, drawn) => t(`goal.${variantIn(drawn)}`),
  example: { variant: "tongue" },
};
