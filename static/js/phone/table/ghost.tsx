// Someone who is out of Classic may make one pig feint, once a round.
import { useLayoutEffect } from "preact/hooks";
import { nameOf, playersOf } from "../../core/room.ts";
import { Pig } from "../../ui/art/pig.ts";
import { Name } from "../../ui/people/portrait.tsx";
import { useWords } from "../../ui/use-words.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { onTouch } from "./touch.ts";
import "./ghost.css";

/** The server does not say whether the round's one go has been used, so the tab remembers. */
function useHaunted(deal: string | null) {
  const { tab } = usePlayer().memory;
  const haunted = usePlayerStore((s) => s.guesses.haunted);
  useLayoutEffect(() => {
    if (haunted !== null) tab.set("haunted", `${deal} ${haunted}`);
  }, [haunted]);
  const [keptDeal, kept] = (tab.get("haunted") ?? "").split(" ");
  return haunted ?? (keptDeal === deal ? kept : null);
}

export function Ghost({ room }: RoomProps) {
  const t = useWords();
  const { moves } = usePlayer();
  const haunted = useHaunted(room.deal);
  const hint = haunted
    ? t("ghost.done", { name: nameOf(room, haunted) })
    : t(haunted === null ? "ghost.hint" : "sitting_out.out");
  return (
    <div class="ghost" data-testid="ghost">
      <p role="status">{hint}</p>
      <div>
        {playersOf(room, room.dealt).map(({ id, name, pig, coat }) => (
          <button
            key={id}
            disabled={haunted !== null}
            aria-pressed={id === haunted}
            data-pig={id}
            {...onTouch(() => haunted === null && moves.haunt(id))}
          >
            <span class="face">
              <Pig pig={pig} coat={coat} />
            </span>
            <span class="unseen">
              <Name name={name} />
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
