import { useState } from "preact/hooks";
import { boot } from "../../core/boot.js";
import { t } from "../../core/i18n.js";
import { Pig } from "../../ui/art/pig.js";
import { Links } from "../../ui/controls/links.js";
import { html } from "../../ui/html.js";
import { Notice } from "../../ui/status/notice.js";
import { ClosePane } from "../device/controls.js";
import { Main } from "../main-part.js";
import { ClaimForm } from "./claim-form.js";

/**
 * The guest is locked out or was removed, or the room is asleep or no longer exists.
 * @param {{room: import("../../types").Room | null}} props
 */
export function Shut({ room }) {
  const why = room?.outside ?? "gone";
  const asleep = why === "asleep";
  const [opened, setClaiming] = useState(false);
  // A claim outlives a reload, and so must the form that reports on it.
  const claiming = why === "locked" && (opened || !!room?.claim);
  const claim = claiming
    ? html`<${ClaimForm} room=${room} />`
    : html`<button class="button" onClick=${() => setClaiming(true)}>${t("claim.again")}</button>`;
  return html`<${Main} class="door join">
    <${Notice} />
    <div class="welcome" role="alert">
      <span class="face"><${Pig} pig=${0} face=${asleep ? "asleep" : "sad"} /></span>
      <h1>${t(`shut.${why}`)}</h1>
      <p>${t(`shut.${why}.why`)}</p>
    </div>
    <div class="stack">
      ${why === "locked" && claim}
      ${asleep && html`<small class="aside">${t("shut.asleep.yours")}</small>`}
      <a class="button ${claiming || asleep ? "" : "primary"}" href="${boot.base}/">${t("home.create")}</a>
      <div class="links"><${ClosePane} /><${Links} /></div>
    </div>
  <//>`;
}
