// A first visit brings only the join form. The rest comes in one piece while the guest types.
import { boot } from "./boot.js";
import { request } from "./http.js";
import { tabStorage } from "./storage.js";

/** @type {Promise<typeof import("./game.js") | null> | undefined} */
let loading;

/** Resolves to the started game, or to null if only a reload can bring it. */
export function loadGame() {
  loading ??= fetchAndStart();
  return loading;
}

/** Reloads the page and returns true, unless that has been tried since the game last loaded. */
export function reloadOnce() {
  if (tabStorage.get("reloaded-for-game")) return false;
  tabStorage.set("reloaded-for-game", "1");
  location.reload();
  return true;
}

async function fetchAndStart() {
  // A browser remembers a failed import until the page is reloaded. So the files are first fetched
  // into its cache, which can be tried again, and which takes one wave and not one for each level.
  const sheets = [...document.querySelectorAll("link")].filter((link) => link.dataset.later);
  const paths = [...boot.later, ...sheets.map((link) => link.dataset.later ?? "")];
  await Promise.all(paths.map(fetchUntilItComes));
  const all = Promise.all([import("./game.js"), ...sheets.map(applySheet)]);
  const [game] = await all.catch(() => [null]);
  if (game) tabStorage.set("reloaded-for-game", "");
  game?.start();
  return game;
}

/** @param {HTMLLinkElement} link */
function applySheet(link) {
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
    link.href = `${boot.static}/${link.dataset.later}`;
  });
}

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {string} path */
async function fetchUntilItComes(path) {
  // Starting them all in one task would freeze the form on a slow phone, so each gets its own.
  await pause(0);
  for (let failures = 0; ; failures++) {
    try {
      const response = await request(`${boot.static}/${path}`);
      await response.blob();
      if (response.ok) return;
    } catch {
      // The network is down, so the file is asked for again in a moment.
    }
    await pause(Math.min(250 * 2 ** failures, 3000));
  }
}
