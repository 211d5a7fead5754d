import { useStore, useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import "./claims.css";

/**
 * Asks the host whether someone may have their seat back. One who may be playing is asked
 * only when the round has ended.
 * While a sheet is open, the question is asked there.
 */
export function Claims({ inSheet = false }: { inSheet?: boolean }) {
  const t = useWords();
  const room = useStore((s) => s.server.room);
  const sheetIsOpen = useStore((s) => !!s.sheet);
  const { ask } = useViewer();
  const claim = room?.claims[0];
  if (!claim || inSheet !== sheetIsOpen || (room.phase === "round" && !room.organiser)) return null;
  const answer = (allow: boolean) => (
    <button class="button" onClick={() => ask("answer_claim", { claim: claim.id, allow })}>
      {t(allow ? "claim.allow" : "claim.deny")}
    </button>
  );
  // The key gives each claim buttons of its own, so that a double tap cannot answer two.
  return (
    <div key={claim.id} class="claim panel stack" role="alert">
      <p>{t("claim.question", { name: claim.name })}</p>
      {!claim.away && <p class="why">{t("claim.online", { name: claim.name })}</p>}
      <div class="row">
        {answer(true)}
        {answer(false)}
      </div>
    </div>
  );
}
