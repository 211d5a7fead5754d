import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../../core/i18n.js";
import { playerOf } from "../../core/room.js";
import { html } from "../../ui/html.js";
import { usePlayer, useStore } from "../../ui/use-player.js";

/** Says how this guest's request for their seat stands. */
export function useClaimNews() {
  const room = useStore((s) => s.server.room);
  const lost = useStore((s) => s.screen.claimLost);
  if (!room?.claim) return lost ? t("claim.lost") : "";
  const nobody = room.organiser_is === "absent" || playerOf(room, room.host)?.away;
  return room.claim === "waiting" && nobody ? t("claim.nobody") : t(`claim.${room.claim}`);
}

/**
 * A player in another browser asks for their seat, where there is no join form to do it from.
 * @param {RoomProps} props
 */
export function ClaimForm({ room }) {
  const { send } = usePlayer();
  const claimNews = useClaimNews();
  const [error, setError] = useState("");
  useEffect(() => setError(""), [room.claim]);
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    setError((await send("claim_seat", { name: `${form.get("name")}` })).error ?? "");
  };
  return html`<form class="stack" onSubmit=${submit}>
    <p class="problem" role="alert">${error ? explain(error) : claimNews}</p>
    <input class="field" name="name" required dir="auto" autocomplete="nickname"
      placeholder=${t("home.name")} aria-label=${t("home.name")} />
    <button class="button primary">${t("claim.ask")}</button>
  </form>`;
}
