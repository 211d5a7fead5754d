// Makes a link that opens this seat, or the organiser's role, in another browser (rule 55).
import { useEffect, useState } from "preact/hooks";
import { boot } from "../../core/boot.js";
import { request } from "../../core/http.js";
import { t } from "../../core/i18n.js";
import { newToken } from "../../core/storage.js";
import { Confirm } from "../controls/confirm.js";
import { canShare, useSharing } from "../controls/sharing.js";
import { html } from "../html.js";
import { usePlayer } from "../use-player.js";
import { NoPhones, phonesCanJoin } from "./no-phones.js";
import "./private-link.css";

/** @param {RoomProps} props */
export function PrivateLink({ room }) {
  const { ask, memory } = usePlayer();
  // Both taps of a double tap must ask for the same link, or the second would cancel the first.
  const [secret] = useState(newToken);
  const [made, setMade] = useState(false);
  async function make() {
    if (room.linked) memory.setLinks([secret, ...memory.links()]);
    setMade(await ask("make_link", { secret }));
  }
  return html`<p>${t(room.organiser ? "link.why.organiser" : "link.why")}</p>
    ${
      made
        ? html`<${Ready} path=${`${room.organiser ? "/run" : ""}#link=${secret}`} />`
        : html`<button class="button primary" onClick=${make}>${t("link.make")}</button>
          <small>${t("link.cancels")}</small>`
    }`;
}

/**
 * The page may be on a projector, so the link is drawn only after a warning.
 * @param {{path: string}} props
 */
function Ready({ path }) {
  const url = boot.url + path;
  const { field, copy, share, outcome } = useSharing(url);
  const [drawn, setDrawn] = useState(false);
  const code = drawn
    ? html`<${QrCode} path=${path} />`
    : html`<${Confirm} label=${t("link.draw")} question=${t("link.draw.sure")} yes=${t("link.draw.yes")}
        act=${() => setDrawn(true)} />`;
  return html`<div class="row">
      <button class="button" onClick=${copy}>${t("invite.copy")}</button>
      ${canShare() && phonesCanJoin() && html`<button class="button" onClick=${share}>${t("invite.share")}</button>`}
    </div>
    <small role="status">${outcome}</small>
    ${phonesCanJoin() ? code : html`<${NoPhones} />`}
    <input readonly ref=${field} class=${drawn ? "field" : "unseen"} tabindex=${drawn ? 0 : -1} dir="ltr"
      value=${url} aria-label=${t("link")} />`;
}

/**
 * The secret goes to the server in a body, because addresses end up in logs.
 * @param {{path: string}} props
 */
function QrCode({ path }) {
  const [svg, setSvg] = useState("");
  useEffect(() => {
    request(`${boot.base}/r/${boot.code}/link.svg`, { method: "POST", body: path })
      .then((response) => (response.ok ? response.text() : ""))
      .then(setSvg, () => {}); // Offline, the link is still there to read.
  }, []);
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return svg && html`<img class="private-code" src=${src} alt=${t("link")} />`;
}
