// What slides up over a screen: the menu, one player's options, and naming a loser.
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { t } from "../catalogue.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { boot, browser } from "../page.js";
import { leave } from "../seat.js";
import { setMuted } from "../sound.js";
import { betweenGames, isHost, playersOf, update, useStore } from "../state.js";
import { IconButton, Notice } from "./bar.js";
import { Ask, Links, PigPicker, Portrait, Switch } from "./controls.js";
import { Invite } from "./invite.js";

const close = () => update({ sheet: "" });

/** @param {RoomProps} props */
export function Sheets({ room }) {
  const sheet = useStore((s) => s.sheet);
  const player = room.players.find((p) => p.id === sheet);
  if (player) {
    return html`<${Sheet} title=${player.name}><${Options} room=${room} player=${player} /><//>`;
  }
  if (sheet === "menu") return html`<${Sheet} title=${t("menu")}><${Menu} room=${room} /><//>`;
  if (sheet === "loser") {
    return html`<${Sheet} title=${t("real.who")}><${Suspects} room=${room} /><//>`;
  }
  if (sheet !== "removed") return null;
  return html`<${Sheet} title=${t("removed")}>
    <p>${t("removed.why")}</p>
    <${Lock} room=${room} />
  <//>`;
}

/** @param {{title: string, children: unknown}} props */
function Sheet({ title, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const shut = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`<dialog ref=${dialog} aria-label=${title} onClose=${close}
    onClick=${(/** @type {Event} */ event) => event.target === dialog.current && shut()}>
    <div class="stack">
      <div class="top">
        <h2><bdi>${title}</bdi></h2>
        <${Notice} />
        <${IconButton} label=${t("close")} path="M7 7l10 10M17 7L7 17" act=${shut} />
      </div>
      ${children}
    </div>
  </dialog>`;
}

/** @param {RoomProps} props */
const Lock = ({ room }) =>
  html`<${Switch} title=${t("lock")} note=${t("lock.why")} on=${room.locked}
    set=${(/** @type {boolean} */ locked) => ask("lock", { locked })} />`;

/** @param {RoomProps} props */
function Menu({ room }) {
  const [sound, setSound] = useState(browser.get("muted") !== "1");
  const [leaving, setLeaving] = useState(false);
  const hear = (/** @type {boolean} */ on) => {
    browser.set("muted", on ? "" : "1");
    setMuted(!on);
    setSound(on);
  };
  const sure = leaving || betweenGames(room) || !room.you;
  return html`
    <${Switch} title=${t("sound")} on=${sound} set=${hear} />
    ${isHost(room) && html`<${Lock} room=${room} />`}
    ${!betweenGames(room) && html`<${Invite} room=${room} /><${Roster} room=${room} />`}
    <div class="links">
      <${Links} />
      ${
        !room.locked &&
        html`<a class="link" href="${boot.base}/r/${room.code}/tv" target="_blank">${t("home.tv")}</a>
        <a class="link" href="#another" target="_blank" rel="noopener">${t("menu.another")}</a>`
      }
    </div>
    ${
      (room.you || room.place) &&
      html`<button class="button" onClick=${sure ? leave : () => setLeaving(true)}>
        ${t(leaving ? "menu.leave.sure" : "menu.leave")}
      </button>`
    }`;
}

/**
 * Everyone's pig. You can open your own, and the host anyone's.
 * @param {RoomProps & {children?: unknown}} props
 */
export function Roster({ room, children }) {
  const tiles = room.players.map((player) => {
    const { id, away, level, helped, wins } = player;
    const notes = [
      id === room.you && t("you"),
      id === room.host && t("seat.host"),
      level && t(`bot.${level}`),
      away && t("seat.away"),
      helped && t("seat.helped"),
    ];
    const opens = isHost(room) || id === room.you;
    return html`<li key=${id} class=${away ? "away" : ""} data-player=${id} data-signalled="false"
      data-testid=${betweenGames(room) ? "seat" : null}>
      <${opens ? "button" : "div"} class="tile" onClick=${opens ? () => update({ sheet: id }) : null}>
        <${Portrait} player=${player} />
        <small>${notes.filter(Boolean).join(" · ")}</small>
        ${wins > 0 && html`<b class="wins" role="img" aria-label=${t("seat.wins", { count: wins })}>★${wins}</b>`}
      <//>
    </li>`;
  });
  return html`<ul class="roster">${tiles}${children}</ul>`;
}

/** @param {RoomProps & {player: import("../types").Player}} props */
function Options({ room, player }) {
  const { id, bot, pig, helped } = player;
  const you = id === room.you;
  const ids = room.players.map((p) => p.id);
  const moved = (/** @type {number} */ by) => {
    const players = ids.filter((other) => other !== id);
    players.splice((ids.indexOf(id) + by + ids.length) % ids.length, 0, id);
    return { players };
  };
  const remove = async () => {
    if (await ask("kick", { player: id })) update({ sheet: bot || room.locked ? "" : "removed" });
  };
  return html`
    ${you && html`<${PigPicker} room=${room} value=${pig} choose=${(/** @type {number} */ pig) => ask("pick_pig", { pig })} />`}
    ${
      isHost(room) &&
      html`
        ${
          !bot &&
          html`<${Switch} title=${t("help")} note=${t("help.why")} on=${helped}
            set=${(/** @type {boolean} */ helped) => ask("give_help", { player: id, helped })} />`
        }
        ${
          betweenGames(room) &&
          ids.length > 2 &&
          html`<small role="status">${t("player.seat", { place: ids.indexOf(id) + 1, count: ids.length })}</small>
          <div class="row">
            <${Ask} event="reorder" fields=${moved(-1)}>${t("player.earlier")}<//>
            <${Ask} event="reorder" fields=${moved(1)}>${t("player.later")}<//>
          </div>`
        }
        ${
          !you &&
          html`<div class="row">
            ${!bot && html`<button class="button" onClick=${() => ask("make_host", { player: id }).then(close)}>${t("player.host")}</button>`}
            <button class="button danger" onClick=${remove}>${t("player.remove")}</button>
          </div>`
        }`
    }`;
}

/**
 * Rule 32: who was last at the real table.
 * @param {RoomProps} props
 */
export function Suspects({ room }) {
  const safe = room.shown?.player ?? room.result?.first;
  const name = (/** @type {string} */ player) =>
    ask("name_loser", { deal: room.deal, player }).then(close);
  return html`<ul class="roster">
    ${playersOf(room, room.dealt).map(
      (player) =>
        player.id !== safe &&
        html`<li><button class="tile" onClick=${() => name(player.id)}><${Portrait} player=${player} /></button></li>`,
    )}
  </ul>`;
}
