import { PICTURES, Picture } from "../art/pictures.tsx";
import { Jester, Suit } from "../art/things.ts";
import { JOKER_CARD } from "./card-names.ts";
import "./card.css";

export function Card({
  card,
  motion = "dealt",
  pictures,
  prized,
}: {
  card: string;
  motion?: "dealt" | "arriving" | "leaving";
  pictures?: boolean;
  prized?: boolean;
}) {
  const [rank, suit] = card;
  if (card === JOKER_CARD)
    return (
      <span class={`card wild ${motion}`} aria-hidden="true">
        <Jester />
      </span>
    );
  return (
    <span
      class={`card ${pictures ? "picture-card" : `suit-${suit}`} ${motion} ${prized ? "prized" : ""}`}
      aria-hidden="true"
      data-rank={rank.replace("T", "10")}
      style={pictures ? { background: PICTURES[rank].colour } : undefined}
    >
      {pictures ? <Picture rank={rank} /> : <Suit suit={suit} />}
    </span>
  );
}
