import { useLayoutEffect, useMemo, useRef, useState } from "../../vendor/hooks.js";
import { Pig } from "../art/pig.js";
import { Spoon } from "../art/things.js";
import { t } from "../catalogue.js";
import { html } from "../html.js";
import { playersOf, store, subscribe, useStore } from "../state.js";
import { arrange } from "./seating.js";

/** @typedef {import("./seating.js").Point} Point */

const FACES = /** @type {const} */ ({
  spoons: ["rest", "rest"],
  pig: ["nose", "feint-nose"],
  tongue: ["tongue", "feint-tongue"],
});
const TALLEST_PILE = 6;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The table, with you at the bottom and `children` in the middle. It fills the box it is given.
 * Pass `signalled` to show those players' signals instead of the live signals and feints.
 * @param {RoomProps & {signalled?: string[], children?: unknown}} props
 */
export function Ring({ room, signalled, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const ring = /** @type {HTMLElement} */ (box.current);
    const measure = () => setSize([ring.clientWidth, ring.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(ring);
    measure();
    return () => observer.disconnect();
  }, []);

  const players =
    room.phase === "round" || room.phase === "result"
      ? playersOf(room, room.dealt)
      : room.players.filter((p) => p.status === "playing" || room.phase === "lobby");
  const count = players.length;
  const plan = useMemo(() => height && arrange(count, width, height), [count, width, height]);
  if (!plan) return html`<div class="ring" ref=${box} />`;

  const mine = players.findIndex((p) => p.id === room.you);
  const spot = (/** @type {number} */ i) => plan.spots[(i - Math.max(mine, 0) + count) % count];
  // Cards travel inside the ring: a red one under a chin would pass for a tongue.
  const lane = (/** @type {number} */ i) => {
    const { x, y } = spot(i);
    const inward = 1 - (plan.face * 1.05) / Math.hypot(x, y);
    return at({ x: x * inward, y: y * inward });
  };
  const style = {
    "--face": `${plan.face}px`,
    "--text": `${plan.text}px`,
    "--middle": `${plan.middle}px`,
    "--roundness": `${plan.roundness * 50}%`,
  };
  return html`<div class="ring" ref=${box} style=${style}>
    <div class="cloth" />
    ${players.map((_, i) => html`<${Passed} index=${i} from=${lane(i)} to=${lane(i + 1)} />`)}
    <div class="middle">${children}</div>
    <ul>
      ${players.map(
        (player, index) =>
          html`<${Seat} key=${player.id} spot=${spot(index)} ...${{ room, player, index, signalled }} />`,
      )}
    </ul>
  </div>`;
}

/** @param {Point} spot */
const at = ({ x, y }) => `translate(${Math.round(x)}px, ${Math.round(y)}px)`;

/**
 * @param {RoomProps & {player: import("../types").Player, index: number, spot: Point,
 *   signalled?: string[]}} props
 */
function Seat({ room, player, index, spot, signalled }) {
  const { variant, word } = room.settings;
  const you = player.id === room.you;
  const signals = useStore(
    (s) => (signalled ?? s.signalled).includes(player.id) || (you && !!s.grab?.counts),
  );
  const feints = useStore((s) => !signalled && !signals && s.feints.includes(player.id));
  const face = signals ? FACES[variant][0] : feints ? FACES[variant][1] : "rest";
  // The letters still to come, where they would not crowd out the name.
  const roomy = room.players.length <= 8 && [...word].length <= 5;
  const dots = word && roomy ? "•".repeat(player.lives) : null;
  return html`<li
    class="seat ${you ? "you" : ""} ${player.away ? "away" : ""} ${feints ? `feint-${variant}` : ""}"
    style=${{ transform: at(spot) }}
    data-testid="seat" data-player=${player.id} data-signalled=${`${signals}`}>
    <span class="face"><${Pig} pig=${player.pig} face=${face} /></span>
    <span class="tag"><bdi>${you ? t("you") : player.name}</bdi><b data-lives=${dots}>${player.letters}</b></span>
    ${player.away && html`<span class="snooze" role="img" aria-label=${t("seat.away")}>zZ</span>`}
    ${signals && variant === "spoons" && html`<span class="taken"><${Spoon} /></span>`}
    <${Pile} index=${index} />
  </li>`;
}

/** @param {{index: number}} props */
function Pile({ index }) {
  const length = useStore((s) => Math.min(s.table?.piles[index] ?? 0, TALLEST_PILE));
  return html`<span class="pile">${Array.from({ length }, () => html`<i />`)}</span>`;
}

/**
 * A card that slides to the next seat at each pass, without a redraw.
 * @param {{index: number, from: string, to: string}} props
 */
function Passed({ index, from, to }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () =>
      subscribe(({ table }) => {
        if (!table || !store.table || calm.matches) return;
        if (store.table.passes[index] > table.passes[index]) {
          card.current?.animate({ transform: [from, to], opacity: [1, 1] }, 320);
        }
      }),
    [index, from, to],
  );
  return html`<i class="passed" ref=${card} />`;
}
