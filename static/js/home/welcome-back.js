// What the home page shows to someone who has been here before: their pig and their recent rooms.
import { render } from "preact";
import { useState } from "preact/hooks";
import { boot } from "../core/boot.js";
import { locale, t } from "../core/i18n.js";
import { PIGS, Pig } from "../ui/art/pig.js";
import { html } from "../ui/html.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const ROOMS_SHOWN = 3;

/** @param {import("../core/memory.js").Memory} memory */
export function welcomeBack(memory) {
  // The server is not asked which rooms still exist, because it counts each miss as a guess.
  const gone = document.querySelector("[data-gone]")?.getAttribute("data-gone");
  if (gone) memory.forgetRoom(gone);
  render(
    html`<${UsualPig} pig=${memory.usualPig()} />`,
    /** @type {Element} */ (document.getElementById("pig")),
  );
  render(
    html`<${RecentRooms} recent=${memory.recentRooms()} />`,
    /** @type {Element} */ (document.getElementById("recent")),
  );
}

/** @param {{pig: number}} props */
function UsualPig({ pig }) {
  if (!PIGS[pig]) return null;
  return html`<span role="img" aria-label=${t(`pig.${PIGS[pig].key}`)}><${Pig} pig=${pig} face="happy" /></span>`;
}

/** @param {{recent: import("../core/memory.js").RecentRoom[]}} props */
function RecentRooms({ recent }) {
  const [all, setAll] = useState(false);
  const shown = all ? recent : recent.slice(0, ROOMS_SHOWN);
  const count = recent.length - shown.length;
  const rooms = shown.map(
    ({ code, title, at }) => html`<a class="button" href="${boot.base}/r/${code}">
      <b dir="auto" translate=${false}>${title || code}</b><small>${dayOf(at)}</small>
    </a>`,
  );
  if (rooms.length === 0) return null;
  return html`<nav aria-label=${t("home.recent")}>
    <small>${t("home.recent")}</small>
    <div class="row">${rooms}</div>
    ${count > 0 && html`<button class="link" onClick=${() => setAll(true)}>${t("show_more", { count })}</button>`}
  </nav>`;
}

/**
 * Says "today", "yesterday" or "3 days ago".
 * @param {number} at
 */
function dayOf(at) {
  const midnight = (/** @type {number} */ time) => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(at) - midnight(Date.now())) / DAY_MS);
  return new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(days, "day");
}
