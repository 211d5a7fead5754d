import { keysOf } from "../core/keys-of.ts";
import type { ClientEvents } from "../types";
import { Name } from "./people/portrait.tsx";
import { useStore, useViewer } from "./use-viewer.ts";
import { useWords } from "./use-words.ts";
import "./reactions.css";

type Reaction = ClientEvents["react"]["reaction"];

const EMOJI: Record<Reaction, string> = {
  pig: "🐷",
  laugh: "😂",
  wow: "😮",
  clap: "👏",
  cry: "😭",
  fire: "🔥",
};

// A whole hall can react at once.
const MOST_RISING = 30;

export function ReactionBar() {
  const t = useWords();
  const { send } = useViewer();
  const reactions = keysOf(EMOJI);
  return (
    <div class="reaction-bar" data-repeat role="group" aria-label={t("react")}>
      {reactions.map((reaction) => (
        <button aria-label={t(`react.${reaction}`)} onClick={() => send("react", { reaction })}>
          {EMOJI[reaction]}
        </button>
      ))}
    </div>
  );
}

/** Reactions rise up the screen. One still in the air at the deal would hide a signal. */
export const Reactions = ({ room }: RoomProps) =>
  room.phase === "round" ? null : <RisingReactions />;

export function RisingReactions() {
  const reactions = useStore((s) => s.server.reactions).slice(-MOST_RISING);
  return (
    <div class="reactions" aria-hidden="true">
      {reactions.map(({ key, name, reaction }) => (
        <span key={key} style={{ left: `${15 + ((key * 29) % 70)}%` }}>
          {EMOJI[reaction]}
          {name && (
            <span class="tag">
              <Name name={name} />
            </span>
          )}
        </span>
      ))}
    </div>
  );
}
