import { boot } from "../../core/boot.js";
import { t } from "../../core/i18n.js";
import { canShare, useSharing } from "../controls/sharing.js";
import { html } from "../html.js";
import "./invite.css";

/** @param {RoomProps} props */
export function Invite({ room }) {
  const text = t("invite.title", { code: boot.code });
  const { field, copy, share, outcome } = useSharing(boot.url, text);
  const shares = canShare();
  // A guest can do nothing about the server's settings.
  const warn = boot.reach === "lan" || (boot.reach === "unknown" && room.is_host);

  return html`<section class="invite panel">
    <img src="${boot.base}/r/${boot.code}/qr.svg" alt=${t("invite.qr")} loading="lazy" width="128" height="128" />
    <div>
      <small>${t("home.code")}</small>
      <p class="code" translate=${false}>${boot.code}</p>
      <button class="button" onClick=${shares ? share : copy}>
        ${t(shares ? "invite.share" : "invite.copy")}
      </button>
    </div>
    <input readonly ref=${field} value=${boot.url} aria-label=${t("invite.link")}
      data-testid="share-link" onClick=${copy} />
    <small role="status">${outcome}</small>
    ${warn && html`<small>${t(boot.reach === "lan" ? "reach.lan" : "reach.unknown")}</small>`}
  </section>`;
}
