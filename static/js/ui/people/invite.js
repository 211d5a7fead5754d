import { useRef, useState } from "preact/hooks";
import { boot } from "../../core/boot.js";
import { t } from "../../core/i18n.js";
import { html } from "../html.js";
import "./invite.css";

/** @param {RoomProps} props */
export function Invite({ room }) {
  const link = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState(/** @type {TextKey | ""} */ (""));

  async function copy() {
    link.current?.focus();
    link.current?.select();
    try {
      await navigator.clipboard.writeText(boot.url);
      setOutcome("invite.copied");
    } catch {
      // Plain http has no clipboard API. Failing the old way too, the link is left selected.
      setOutcome(document.execCommand("copy") ? "invite.copied" : "invite.selected");
    }
  }
  const share = () =>
    navigator
      .share({ text: t("invite.title", { code: boot.code }), url: boot.url })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  const shares = "share" in navigator;
  // A guest can do nothing about the server's settings.
  const warn = boot.reach === "lan" || (boot.reach === "unknown" && room.is_host);

  return html`<section class="invite panel">
    <img src="${boot.base}/r/${boot.code}/qr.svg" alt=${t("invite.qr")} width="128" height="128" />
    <div>
      <small>${t("home.code")}</small>
      <p class="code" translate=${false}>${boot.code}</p>
      <button class="button" onClick=${shares ? share : copy}>
        ${t(shares ? "invite.share" : "invite.copy")}
      </button>
    </div>
    <input readonly ref=${link} value=${boot.url} aria-label=${t("invite.link")}
      data-testid="share-link" onClick=${copy} />
    <small role="status">${outcome && t(outcome)}</small>
    ${warn && html`<small>${t(boot.reach === "lan" ? "reach.lan" : "reach.unknown")}</small>`}
  </section>`;
}
