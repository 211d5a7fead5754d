// The people who play on this screen: usually one, and on a tablet or a laptop up to four.
import { setLanguage } from "../../core/i18n.js";
import { createPlayer } from "../../core/player.js";
import { USUAL_KEYS } from "../../core/reducer.js";
import { guardBack } from "../../ui/input/back.js";
import { showPlayer, startPlayer } from "../screens.js";
import { shareSound } from "../sound.js";
import { isPlayingByKeys, sidesFor } from "./keyboard.js";
import { arrangePanes, MOST_PANES, place, roomIn } from "./layout.js";
import { OWNER, prefixOf, slotsOf } from "./slots.js";
import { hearEveryTap } from "./taps.js";
import "./device.css";

/** @import { LocalPlayer } from "../../core/player.js" */
/** @typedef {{player: LocalPlayer, root?: HTMLElement, hide?: () => void}} Pane */

/**
 * Shows everyone who was playing here, or else the device's owner.
 * @param {HTMLElement} screen
 * @param {LocalPlayer} owner
 * @param {boolean} sentFor is true if the address brought something for the owner, such as a link.
 */
export async function startDevice(screen, owner, sentFor) {
  const { browser, playsAsAnother } = owner.memory;
  const slots = slotsOf(owner.memory);
  /** @type {Map<number, Pane>} */
  const panes = new Map();
  const players = () => [...panes.values()].map(({ player }) => player);
  const isShared = () => panes.size > 1;
  const watchBack = guardBack(players);
  let facing = !!browser.get("facing");
  let keysBusy = false;
  let size = [innerWidth, innerHeight];

  /** @param {number} slot */
  function open(slot) {
    // All share a clock, or seeing a neighbour's signal first would be a head start.
    const isOwner = slot === OWNER && !owner.isClosed();
    const player = isOwner ? owner : createPlayer(prefixOf(slot), owner.clock);
    panes.set(slot, { player });
    watchBack(player);
    player.subscribe(() => keysBusy !== players().some(isPlayingByKeys) && queueMicrotask(arrange));
    return player;
  }

  /** @param {number} count */
  const boxesFor = (count, way = facing) => arrangePanes(count, size[0], size[1], way);

  function arrange() {
    const [count, shared, sides] = [panes.size, isShared(), sidesFor(players())];
    const boxes = shared ? boxesFor(count) : [];
    const hasRoom = !playsAsAnother() && count < MOST_PANES && roomIn(boxesFor(count + 1)) >= 1;
    const turns = shared && boxesFor(count, !facing)[count - 1].turn !== boxes[count - 1].turn;
    keysBusy = players().some(isPlayingByKeys);
    [...panes.values()].forEach(({ player, root }, i) => {
      if (root && shared) place(root, boxes[i]);
      const keys = shared ? sides[i] : USUAL_KEYS;
      const device = { shared, leads: i === 0, hasRoom, turns, facing, keys, keysBusy };
      player.dispatch({ type: "device_changed", device });
    });
  }

  /** A pane that is already in a box stays as it is, since it may be in the middle of a race. */
  function show() {
    const shared = isShared();
    const moving = [...panes].filter(([, { root }]) => !root || (root === screen) === shared);
    for (const [, { hide }] of moving) hide?.();
    if (moving.length === panes.size) screen.textContent = "";
    document.documentElement.classList.toggle("shared", shared);
    if (shared) screen.setAttribute("role", "main");
    else screen.removeAttribute("role");
    // Each pane has a direction of its own, and the page's must not reach into them.
    if (shared) document.dir = "ltr";
    for (const [, pane] of moving) {
      pane.root = shared ? screen.appendChild(document.createElement("section")) : screen;
      pane.root.classList.toggle("boxed", shared);
    }
    arrange();
    for (const [slot, pane] of moving) {
      pane.hide = showPlayer(pane.player, pane.root ?? screen, {
        add,
        turn,
        close: () => close(slot),
      });
    }
    shareSound(shared ? players() : null);
    slots.show([...panes.keys()]);
  }

  function add() {
    if (panes.size === MOST_PANES) return;
    const player = open(slots.nextFree([...panes.keys()]));
    startPlayer(player);
    show();
    speakTheirLanguage(player);
  }

  /** @param {number} slot */
  function close(slot) {
    const pane = panes.get(slot);
    // The last pane stays to show its form, and the owner has the screen again at the next visit.
    if (!pane || !isShared()) return slots.show([]);
    if (pane.player.getState().server.room?.outside === "removed") slots.bar(slot);
    panes.delete(slot);
    pane.hide?.();
    pane.root?.remove();
    pane.player.close();
    show();
  }

  function turn() {
    facing = !facing;
    browser.set("facing", facing ? "1" : "");
    arrange();
  }

  const earlier = slots.shown();
  const wanted = new Set(sentFor || earlier.length === 0 ? [OWNER, ...earlier] : earlier);
  await Promise.all([...wanted].slice(0, MOST_PANES).map(open).map(speakTheirLanguage));
  players().forEach(startPlayer);
  show();
  hearEveryTap(screen, isShared);
  addEventListener("resize", () => {
    // A keyboard that opens on the screen resizes it, and must not move the pane that it is for.
    if (
      document.activeElement instanceof HTMLInputElement &&
      innerWidth === size[0] &&
      innerHeight < size[1]
    )
      return;
    size = [innerWidth, innerHeight];
    arrange();
  });
}

/** @param {LocalPlayer} player */
async function speakTheirLanguage({ tongue, dispatch }) {
  dispatch({ type: "language_set", language: await setLanguage(undefined, tongue) });
}
