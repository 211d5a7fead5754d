import { Pig } from "../art/pig.ts";
import type { Twist } from "./index.ts";
import { Chip, Piece } from "./parts.tsx";

export const SCARCE: Twist = {
  Picture: () =>
    [1, 2, 4, 6].map((pig, place) => (
      <Piece>
        <Pig pig={pig} face={place < 2 ? "happy" : "sad"} />
        {place < 2 && <Chip text="+1" />}
      </Piece>
    )),
  sentence: (t) => t("twist.scarce.why"),
};
