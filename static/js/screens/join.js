import { useEffect, useState } from "../../vendor/hooks.js";
import { PIGS, Pig } from "../art/pig.js";
import { explain, t } from "../catalogue.js";
import { ask, send } from "../connection.js";
import { html } from "../html.js";
import { boot } from "../page.js";
import { Notice } from "../parts/bar.js";
import { Links, PigPicker } from "../parts/controls.js";
import { forgetWish, keepName, practise, satHere, sit, usualName, wish } from "../seat.js";
import { betweenGames, playerOf, update } from "../state.js";

const SEATS = 13;
const luck = Math.random();

/** @param {import("../types").Room | null} room */
function claimNews(room) {
  if (room?.claim === "waiting" && playerOf(room, room.host)?.away) return t("claim.nobody");
  return room?.claim && t(`claim.${room.claim}`);
}

/**
 * Drawn before the connection is up, so that a guest can start typing.
 * @param {{room: import("../types").Room | null}} props
 */
export function Join({ room }) {
  const [name, setName] = useState(wish.get("name") || usualName());
  const [picked, pick] = useState(-1);
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(!!wish.get("name"));
  const free = [...PIGS.keys()].filter((pig) => !room?.players.some((p) => p.pig === pig));
  const pig = free.includes(picked) ? picked : free[Math.floor(luck * free.length)];

  async function join() {
    const practising = wish.has("practise");
    const { ok, error = "" } = await sit({ name, pig });
    if (ok && practising) practise();
    else if (ok) keepName(name);
    forgetWish();
    setError(error);
    setBusy(false);
  }
  useEffect(() => {
    if (busy && room) join();
  }, [busy, !room]);

  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (name.trim()) setBusy(true);
    else setError("no_name");
  };
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) => {
    setName(event.currentTarget.value);
    setError("");
  };
  const full = room?.players.length === SEATS;
  const note = full ? "join.full" : room && !betweenGames(room) ? "join.late" : "tagline";
  // Someone on their way to a seat should not see a form flash by.
  const passing = !!wish.get("name") || (!room && satHere());

  return html`<main class="door join">
    <${Notice} />
    <div class="welcome">
      <span class="face"><${Pig} pig=${room ? pig : 0} face="happy" /></span>
      <h1>${t("join.title", { code: boot.code })}</h1>
      <p>${t(note)}</p>
    </div>
    <form class="stack ${passing ? "passing" : ""}" onSubmit=${submit}>
      <${PigPicker} room=${room} value=${room ? pig : -1} choose=${pick} />
      <p class="problem" role="alert">${claimNews(room) || (error && explain(error))}</p>
      ${
        error === "name_taken" &&
        room?.claim !== "waiting" &&
        html`<button type="button" class="button" onClick=${() => ask("claim_seat", { name })}>${t("claim.ask")}</button>`
      }
      <input class="field" data-testid="name" value=${name} onInput=${type} dir="auto"
        placeholder=${t("home.name")} aria-label=${t("home.name")} autocomplete="nickname" enterkeyhint="go" />
      <button class="button primary" data-testid="join">${t(full ? "join.line" : "home.join")}</button>
      <div class="links">
        <button type="button" class="link" onClick=${() => update({ watching: true })}>${t("join.watch")}</button>
        ${room?.claim && html`<a class="link" href="${boot.base}/">${t("home.create")}</a>`}
        <${Links} />
      </div>
    </form>
  </main>`;
}

/**
 * Locked out, removed, or the room is no more.
 * @param {{room: import("../types").Room | null}} props
 */
export function Shut({ room }) {
  const why = room?.outside ?? "gone";
  const [knocking, setKnocking] = useState(false);
  const knock = knocking
    ? html`<${Knock} room=${room} />`
    : html`<button class="button" onClick=${() => setKnocking(true)}>${t("claim.again")}</button>`;
  return html`<main class="door join">
    <div class="welcome" role="alert">
      <span class="face"><${Pig} pig=${0} face="sad" /></span>
      <h1>${t(`shut.${why}`)}</h1>
      <p>${t(`shut.${why}.why`)}</p>
    </div>
    <div class="stack">
      ${why === "locked" && knock}
      <a class="button ${knocking ? "" : "primary"}" href="${boot.base}/">${t("home.create")}</a>
      <div class="links"><${Links} /></div>
    </div>
  </main>`;
}

/**
 * A player in another browser asks for their seat through the lock.
 * @param {RoomProps} props
 */
function Knock({ room }) {
  const [error, setError] = useState("");
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    setError((await send("claim_seat", { name })).error ?? "");
  };
  return html`<form class="stack" onSubmit=${submit}>
    <p class="problem" role="alert">${error ? explain(error) : claimNews(room)}</p>
    <input class="field" name="name" required dir="auto" autocomplete="nickname"
      placeholder=${t("home.name")} aria-label=${t("home.name")} />
    <button class="button primary">${t("claim.ask")}</button>
  </form>`;
}
