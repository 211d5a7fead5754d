// The top of every screen in a room.
import { useEffect } from "../../vendor/hooks.js";
import { explain, t } from "../catalogue.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { betweenGames, isHost, nameOf, update, useStore } from "../state.js";
import { Ask } from "./controls.js";

const REFUSAL_MS = 4000;

/** @param {{label: string, path: string, act: () => void}} props */
export const IconButton = ({ label, path, act }) =>
  html`<button class="icon" aria-label=${label} onClick=${act}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;

/** What is wrong just now. It lies over the title, so nothing moves and no face is hidden. */
export function Notice() {
  const refusal = useStore((s) => s.refusal);
  const offline = useStore((s) => s.link === "offline");
  const saving = useStore((s) => s.room?.saving);
  useEffect(() => {
    const timer = refusal ? setTimeout(() => update({ refusal: "" }), REFUSAL_MS) : 0;
    return () => clearTimeout(timer);
  }, [refusal]);
  const text = refusal ? explain(refusal) : offline ? t("offline") : saving ? t("saving") : "";
  return html`<div class="notice" role="status">${text && html`<p>${text}</p>`}</div>`;
}

/** @param {RoomProps} props */
export function Bar({ room }) {
  const idle = betweenGames(room);
  const resting = room.phase === "result" && (room.result?.final || room.settings.race === "table");
  return html`<header class="top">
    <h1>${idle ? t(`variant.${room.settings.variant}`) : t("round", { round: room.round })}</h1>
    <${Notice} />
    ${
      isHost(room) &&
      !(idle || resting || room.paused) &&
      html`<${IconButton} label=${t("pause")} path="M9 6v12M15 6v12" act=${() => ask("pause")} />`
    }
    <${IconButton} label=${t("menu")} path="M5 7h14M5 12h14M5 17h14" act=${() => update({ sheet: "menu" })} />
  </header>`;
}

/**
 * Someone wants their seat back. The question waits until the host is not in a round.
 * @param {RoomProps} props
 */
export function Claims({ room }) {
  const [claim] = room.claims;
  if (!claim || room.phase === "round") return null;
  const answer = (/** @type {boolean} */ allow) =>
    html`<${Ask} event="answer_claim" fields=${{ claim: claim.id, allow }}>
      ${t(allow ? "claim.allow" : "claim.deny")}
    <//>`;
  return html`<div class="claim panel stack" role="alert">
    <p>${t("claim.question", { name: nameOf(room, claim.player) })}</p>
    <div class="row">${answer(true)}${answer(false)}</div>
  </div>`;
}
