// What the home page shows to someone who has been here before: their pig and their recent rooms.
import { render } from "../vendor/preact.js";
import { PIGS, Pig } from "./art/pig.js";
import { boot } from "./boot.js";
import { html } from "./html.js";
import { locale, t } from "./i18n.js";
import { forgetRoom, recentRooms, usualPig } from "./remembered.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export function welcomeBack() {
  // The server is not asked which rooms still exist, because it counts each miss as a guess.
  const gone = document.querySelector("[data-gone]")?.getAttribute("data-gone");
  if (gone) forgetRoom(gone);
  render(html`<${UsualPig} />`, /** @type {Element} */ (document.getElementById("pig")));
  render(html`<${RecentRooms} />`, /** @type {Element} */ (document.getElementById("recent")));
}

function UsualPig() {
  const pig = usualPig();
  if (!PIGS[pig]) return null;
  return html`<span role="img" aria-label=${t(`pig.${PIGS[pig].key}`)}><${Pig} pig=${pig} face="happy" /></span>`;
}

function RecentRooms() {
  const rooms = recentRooms().map(
    ({ code, at }) => html`<a class="button" href="${boot.base}/r/${code}">
      <b translate=${false}>${code}</b><small>${dayOf(at)}</small>
    </a>`,
  );
  if (rooms.length === 0) return null;
  return html`<nav aria-label=${t("home.recent")}>
    <small>${t("home.recent")}</small>
    <div class="row">${rooms}</div>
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
