import type { ComponentChildren } from "preact";
import { may } from "../../core/room.ts";
import { useWords } from "../../ui/use-words.ts";
import { usePlayer } from "../player/use-player.tsx";
import { useKey, useKeyLabel, useKeys } from "../table/keys.ts";
import "./go-on.css";

/**
 * A result ends early once everyone who played it has tapped this.
 * `children` say what comes next, and when.
 */
export function GoOn({ room, children }: RoomProps & { children: ComponentChildren }) {
  const t = useWords();
  const { ask } = usePlayer();
  const count = room.yet_to_go_on;
  const offered = may(room, "ready") && room.dealt.includes(room.you ?? "");
  const goOn = () => offered && count === null && ask("ready");
  const key = useKeys()?.ready;
  const keyLabel = useKeyLabel(key);
  useKey(key, goOn);
  if (!offered) return children;
  const label = count ? t("ready.waiting", { count }) : t("ready");
  return (
    <div class="go-on">
      {children}
      <button
        class={`button ${count === null ? "primary" : ""}`}
        aria-disabled={count !== null}
        onClick={goOn}
        {...keyLabel}
        aria-label={label}
      >
        {label}
      </button>
    </div>
  );
}
