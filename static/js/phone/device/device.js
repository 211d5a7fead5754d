// The people who play on this screen: usually one, and on a tablet or a laptop up to four (rule 60).
import { boot } from "../../core/boot.js";
import { setLanguage } from "../../core/i18n.js";
import { createPlayer } from "../../core/player.js";
import { USUAL_KEYS } from "../../core/reducer.js";
import { guardBack } from "../../ui/input/back.js";
import { showPlayer, startPlayer } from "../screens.js";
import { shareSound } from "../sound.js";
import { arrangePanes, MOST_PANES, roomIn } from "./layout.js";
import { hearEveryTap } from "./taps.js";
import "./device.css";

/** @import { LocalPlayer } from "../../core/player.js" */
/** @typedef {{player: LocalPlayer, root?: HTMLElement, hide?: () => void}} Seat */

// These are in the same places on QWERTY, QWERTZ and AZERTY.
const SIDES = [
  { cards: "1234", signal: "s", feint: "f" },
  { cards: "7890", signal: "l", feint: "j" },
];

/**
 * Shows everyone who was playing here, starting with the device's owner if nobody was.
 * @param {HTMLElement} screen
 * @param {LocalPlayer} owner
 */
export async function startDevice(screen, owner) {
  const { browser } = owner.memory;
  // A tab that plays as a second person has no part in the device's panes.
  const remembers = !owner.memory.playsAsAnother();
  const key = `panes.${boot.code}`;
  const stored = (remembers && browser.get(key)?.match(/[1-4]/g)) || ["1"];
  /** @type {Map<number, Seat>} */
  const seats = new Map();
  const watchBack = guardBack(() => [...seats.values()].map(({ player }) => player));
  let facing = !!browser.get("facing");

  /** @param {number} number */
  function seat(number) {
    // All share a clock, or seeing a neighbour's signal first would be a head start.
    const first = number === 1 && !owner.isClosed();
    const player = first ? owner : createPlayer(number === 1 ? "" : `${number}.`, owner.clock);
    seats.set(number, { player });
    watchBack(player);
    return player;
  }

  /** @param {number} count */
  const boxesFor = (count, way = facing) => arrangePanes(count, innerWidth, innerHeight, way);

  function arrange() {
    const [count, shared] = [seats.size, seats.size > 1];
    const boxes = shared ? boxesFor(count) : [];
    const hasRoom = remembers && count < MOST_PANES && roomIn(boxesFor(count + 1)) >= 1;
    const turns = shared && boxesFor(count, !facing)[count - 1].turn !== boxes[count - 1].turn;
    [...seats.values()].forEach(({ player, root }, i) => {
      if (root && shared) place(root, boxes[i]);
      const keys = shared ? (SIDES[i] ?? null) : USUAL_KEYS;
      const device = { shared, leads: i === 0, hasRoom, turns, facing, keys };
      player.dispatch({ type: "device_changed", device });
    });
  }

  /** A pane that is already in a box stays as it is, since it may be in the middle of a race. */
  function show() {
    const shared = seats.size > 1;
    const moving = [...seats].filter(([, { root }]) => !root || (root === screen) === shared);
    for (const [, { hide }] of moving) hide?.();
    if (moving.length === seats.size) screen.textContent = "";
    document.documentElement.classList.toggle("shared", shared);
    if (shared) screen.setAttribute("role", "main");
    else screen.removeAttribute("role");
    // Each pane has a direction of its own, and the page's must not reach into them.
    if (shared) document.dir = "ltr";
    for (const [, it] of moving) {
      it.root = shared ? screen.appendChild(document.createElement("section")) : screen;
      it.root.classList.toggle("boxed", shared);
    }
    arrange();
    for (const [number, it] of moving) {
      it.hide = showPlayer(it.player, it.root ?? screen, { add, turn, close: () => close(number) });
    }
    shareSound(shared ? [...seats.values()].map(({ player }) => player) : null);
  }

  function changed() {
    browser.set(key, [...seats.keys()].join(""));
    show();
  }

  function add() {
    const number = [1, 2, 3, 4].find((it) => !seats.has(it));
    if (!number) return;
    const player = seat(number);
    startPlayer(player);
    changed();
    speakTheirLanguage(player);
  }

  /** @param {number} number */
  function close(number) {
    const it = seats.get(number);
    if (!it || seats.size === 1) return;
    seats.delete(number);
    it.hide?.();
    it.root?.remove();
    it.player.close();
    changed();
  }

  function turn() {
    facing = !facing;
    browser.set("facing", facing ? "1" : "");
    arrange();
  }

  const players = [...new Set(stored)].map((number) => seat(Number(number)));
  await Promise.all(players.map(speakTheirLanguage));
  players.forEach(startPlayer);
  show();
  hearEveryTap(screen, () => seats.size > 1);
  // A keyboard that opens on the screen resizes it, and must not move the pane that it is for.
  const isTyping = () => document.activeElement instanceof HTMLInputElement && innerWidth === width;
  let width = innerWidth;
  addEventListener("resize", () => {
    if (!isTyping()) arrange();
    width = innerWidth;
  });
}

/** @param {LocalPlayer} player */
async function speakTheirLanguage({ tongue, dispatch }) {
  dispatch({ type: "language_set", language: await setLanguage(undefined, tongue) });
}

/** @type {(box: HTMLElement, where: import("./layout.js").Box) => void} */
function place({ style }, { x, y, width, height, turn }) {
  Object.assign(style, {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    transform: `rotate(${turn}deg)`,
  });
}
