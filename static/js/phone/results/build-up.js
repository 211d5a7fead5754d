// The moment before a loser or a champion is named. Nothing here depends on who that is.

import { t } from "../../core/i18n.js";
import { playersOf } from "../../core/room.js";
import { Pig } from "../../ui/art/pig.js";
import { html } from "../../ui/html.js";
import { Main } from "../main-part.js";
import "./build-up.css";

/** @param {RoomProps} props */
export const BuildUp = ({ room }) =>
  html`<${Suspense} hook="build-up" room=${room} title=${t("reveal.who")} suspects=${playersOf(room, room.dealt)} />`;

/** @param {RoomProps & {hook: string, title: string, suspects?: {pig: number, coat: number}[]}} props */
export function Suspense({ room, hook, title, suspects = room.me ? [room.me] : [] }) {
  const faces = suspects.map(
    (
      { pig, coat },
      i,
    ) => html`<span class="face" style=${{ animationDelay: `${(-i * 370) % 900}ms` }}>
      <${Pig} pig=${pig} coat=${coat} />
    </span>`,
  );
  return html`<${Main} class="build-up" data-testid=${hook}>
    <div class="suspects">${faces}</div>
    <h2>${title}</h2>
    ${room.screen && html`<p>${t("reveal.look")}</p>`}
  <//>`;
}
