import { useState } from "preact/hooks";
import { boot } from "../../core/boot.ts";
import { whyShut } from "../../core/room.ts";
import type { Room } from "../../types";
import { Pig } from "../../ui/art/pig.ts";
import { Links } from "../../ui/controls/links.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { useWords } from "../../ui/use-words.ts";
import { ClosePane } from "../device/controls.tsx";
import { Main } from "../main-part.tsx";
import { usePlayerStore } from "../player/use-player.tsx";
import { ClaimForm } from "./claim-form.tsx";

/** The guest is locked out or was removed, or the room is asleep or no longer exists. */
export function Shut({ room }: { room: Room | null }) {
  const t = useWords();
  const why = usePlayerStore(whyShut) ?? "gone";
  const asleep = why === "asleep";
  const [opened, setClaiming] = useState(false);
  // A claim outlives a reload, and so must the form that reports on it.
  const claiming = why === "locked" && (opened || !!room?.claim);
  const claim =
    claiming && room ? (
      <ClaimForm room={room} />
    ) : (
      <button class="button" onClick={() => setClaiming(true)}>
        {t("claim.again")}
      </button>
    );
  return (
    <Main class="door join">
      <Notice />
      <div class="welcome" role="alert">
        <span class="face">
          <Pig pig={0} face={asleep ? "asleep" : "sad"} />
        </span>
        <h1>{t(`shut.${why}`)}</h1>
        <p>{t(`shut.${why}.why`)}</p>
      </div>
      <div class="stack">
        {why === "locked" && claim}
        {asleep && <small class="aside">{t("shut.asleep.yours")}</small>}
        <a
          class={`button ${claiming || asleep || why === "full" ? "" : "primary"}`}
          href={`${boot.base}/`}
        >
          {t("home.create")}
        </a>
        <div class="links">
          <ClosePane />
          <Links />
        </div>
      </div>
    </Main>
  );
}
