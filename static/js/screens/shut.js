import { useState } from "../../vendor/hooks.js";
import { Pig } from "../art/pig.js";
import { boot } from "../boot.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { ClaimForm } from "../parts/claim-form.js";
import { Links } from "../parts/links.js";

/**
 * The guest is locked out or was removed, or the room no longer exists.
 * @param {{room: import("../types").Room | null}} props
 */
export function Shut({ room }) {
  const why = room?.outside ?? "gone";
  const [opened, setClaiming] = useState(false);
  // A claim outlives a reload, and so must the form that reports on it.
  const claiming = why === "locked" && (opened || !!room?.claim);
  const claim = claiming
    ? html`<${ClaimForm} room=${room} />`
    : html`<button class="button" onClick=${() => setClaiming(true)}>${t("claim.again")}</button>`;
  return html`<main class="door join">
    <div class="welcome" role="alert">
      <span class="face"><${Pig} pig=${0} face="sad" /></span>
      <h1>${t(`shut.${why}`)}</h1>
      <p>${t(`shut.${why}.why`)}</p>
    </div>
    <div class="stack">
      ${why === "locked" && claim}
      <a class="button ${claiming ? "" : "primary"}" href="${boot.base}/">${t("home.create")}</a>
      <div class="links"><${Links} /></div>
    </div>
  </main>`;
}
