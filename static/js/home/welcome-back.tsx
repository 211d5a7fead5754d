// What the home page shows to someone who has been here before: their pig and their recent rooms.

import { render } from "preact";
import { useState } from "preact/hooks";
import { boot } from "../core/boot.ts";
import type { Memory, RecentRoom } from "../core/memory.ts";
import type { Translator } from "../core/translator.ts";
import { PIGS, Pig } from "../ui/art/pig.ts";
import { find } from "../ui/find.ts";
import { useWords } from "../ui/use-words.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const ROOMS_SHOWN = 3;

export function welcomeBack(memory: Memory) {
  // The server is not asked which rooms still exist, because it counts each miss as a guess.
  const gone = document.querySelector("[data-gone]")?.getAttribute("data-gone");
  if (gone) memory.forgetRoom(gone);
  render(<UsualPig pig={memory.usualPig()} />, find("#pig", Element));
  render(<RecentRooms recent={memory.recentRooms()} />, find("#recent", Element));
}

function UsualPig({ pig }: { pig: number }) {
  const t = useWords();
  if (!PIGS[pig]) return null;
  return (
    <span role="img" aria-label={t(`pig.${PIGS[pig].key}`)}>
      <Pig pig={pig} face="happy" />
    </span>
  );
}

function RecentRooms({ recent }: { recent: RecentRoom[] }) {
  const t = useWords();
  const [all, setAll] = useState(false);
  const shown = all ? recent : recent.slice(0, ROOMS_SHOWN);
  const count = recent.length - shown.length;
  const rooms = shown.map(({ code, title, at }) => (
    <a class="button" href={`${boot.base}/r/${code}`}>
      <b dir="auto" translate={false}>
        {title || code}
      </b>
      <small>{dayOf(t, at)}</small>
    </a>
  ));
  if (rooms.length === 0) return null;
  return (
    <nav aria-label={t("home.recent")}>
      <small>{t("home.recent")}</small>
      <div class="row">{rooms}</div>
      {count > 0 && (
        <button class="link" onClick={() => setAll(true)}>
          {t("show_more", { count })}
        </button>
      )}
    </nav>
  );
}

/** Says "today", "yesterday" or "3 days ago". */
function dayOf(t: Translator, at: number) {
  const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(at) - midnight(Date.now())) / DAY_MS);
  return new Intl.RelativeTimeFormat(t.locale, { numeric: "auto" }).format(days, "day");
}
